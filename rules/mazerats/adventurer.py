"""An adventurer's sheet, as it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any, Self, TypeAlias

from rules.documents import Line, Text, at_most, between
from rules.mazerats.body import Injury, Part, Parts, Rating, Stat
from rules.mazerats.gear import FUEL, MOST_SUPPLIES, Item, Kind, Light, Supplies, Supply
from rules.mazerats.numbered import LONGEST_LIST, Id, N, check_ids, free_id

TOP_LEVEL = 30
MOST_POINTS = 20
MOST_DAMAGE = 99
MOST_SILVER = 999_999
FACES = 8

Points = Annotated[int, between(0, MOST_POINTS)]


class Training(StrEnum):
    UNTRAINED = "untrained"
    PROFICIENT = "proficient"
    MASTERED = "mastered"


@dataclass(frozen=True)
class Proficiency:
    """`parts` are the parts of the body that it always uses. Their wounds cost it dice."""

    id: Id
    name: Line
    mastered: bool = False
    parts: Parts = ()

    @property
    def training(self) -> Training:
        return Training.MASTERED if self.mastered else Training.PROFICIENT


@dataclass(frozen=True)
class SpellSlot:
    id: Id
    spell: Line = ""

    @property
    def name(self) -> str:
        return self.spell


@dataclass(frozen=True)
class Affliction:
    id: Id
    name: Line


@dataclass(frozen=True)
class Adventurer:
    name: Line
    profession: Line = ""
    looks: Text = ""
    face: Annotated[int, between(1, FACES)] = 1
    level: Annotated[int, between(1, TOP_LEVEL)] = 1
    strength: Rating = 1
    dexterity: Rating = 1
    will: Rating = 1
    extra_health: Annotated[int, between(-MOST_POINTS, MOST_POINTS)] = 0
    damage: Annotated[int, between(0, MOST_DAMAGE)] = 0
    exhaustion: Points = 0
    stress: Points = 0
    # Exhaustion or stress reached its limit: the next sleep afflicts, even if it falls before then.
    body_broken: bool = False
    mind_broken: bool = False
    armour: Points = 0
    injuries: Mapping[Part, Injury] = field(default_factory=dict)
    afflictions: Annotated[tuple[Affliction, ...], at_most(LONGEST_LIST)] = ()
    proficiencies: Annotated[tuple[Proficiency, ...], at_most(LONGEST_LIST)] = ()
    slots: Annotated[tuple[SpellSlot, ...], at_most(LONGEST_LIST)] = ()
    items: Annotated[tuple[Item, ...], at_most(LONGEST_LIST)] = ()
    supplies: Supplies = field(default_factory=Supplies)
    light: Light = Light.NONE
    silver: Annotated[int, between(0, MOST_SILVER)] = 0
    # Earned at the end of a session, and not yet taken.
    lessons_due: Points = 0
    levels_due: Points = 0
    # The highest id removed from any list. New ids start above it: a stale page may still name it.
    struck_off: Id = 0

    def __post_init__(self) -> None:
        for entries in (self.afflictions, self.proficiencies, self.slots, self.items):
            check_ids(entries)

    @property
    def health(self) -> int:
        return max(self.strength + self.level + self.extra_health, 1)

    @property
    def health_left(self) -> int:
        return max(self.health - self.damage, 0)

    @property
    def body_failing(self) -> bool:
        return self.body_broken or self.exhaustion >= self.strength

    @property
    def mind_failing(self) -> bool:
        return self.mind_broken or self.stress >= self.will

    @property
    def wounded(self) -> list[Part]:
        return [part for part in Part if self.injury(part) is Injury.WOUNDED]

    @property
    def crippled(self) -> list[Part]:
        return [part for part in Part if self.injury(part) is Injury.CRIPPLED]

    @property
    def has_lantern(self) -> bool:
        return any(item.kind is Kind.LANTERN for item in self.items)

    def rating(self, stat: Stat) -> int:
        return int(getattr(self, stat))

    def injury(self, part: Part) -> Injury:
        return self.injuries.get(part, Injury.SOUND)

    def next_id(self, entries: tuple[N, ...]) -> int:
        return free_id(entries, above=self.struck_off)

    def can_burn(self, light: Light) -> bool:
        if light is Light.NONE:
            return True
        return self.supplies[FUEL[light]] > 0 and (light == Light.TORCH or self.has_lantern)

    def but(self, **changes: Any) -> Self:
        """A changed copy, in which a light without fuel is out and damage stops at health."""
        after = replace(self, **changes)
        light = after.light if after.can_burn(after.light) else Light.NONE
        return replace(after, light=light, damage=min(after.damage, after.health))

    def with_injury(self, part: Part, injury: Injury) -> Self:
        others = {each: state for each, state in self.injuries.items() if each is not part}
        return self.but(injuries=others if injury is Injury.SOUND else others | {part: injury})

    def with_supply(self, supply: Supply, count: int) -> Self:
        counted = {supply.value: min(count, MOST_SUPPLIES)}
        return self.but(supplies=replace(self.supplies, **counted))

    def strained(self, *, exhaustion: int = 0, stress: int = 0) -> Self:
        return self.but(
            exhaustion=min(self.exhaustion + exhaustion, MOST_POINTS),
            stress=min(self.stress + stress, MOST_POINTS),
        ).with_limits_noted()

    def with_limits_noted(self) -> Self:
        """Record any limit that is reached. Corrections skip this, so a slip can be taken back."""
        return replace(self, body_broken=self.body_failing, mind_broken=self.mind_failing)


# Adventurers by their keys.
Company: TypeAlias = Mapping[str, Adventurer]
