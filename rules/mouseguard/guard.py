"""The sheet: one member of the Mouse Guard."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated

from rules.documents import Line, Text, at_most, between
from rules.mouseguard.conditions import Condition
from rules.mouseguard.ranks import Rank
from rules.mouseguard.ratings import TOP_NATURE, Rating
from rules.mouseguard.skills import NAMES, SKILLS, Ability
from rules.mouseguard.traits import Trait
from rules.mouseguard.trials import LatestTest
from rules.mouseguard.wises import Wise
from rules.outcomes import Refusal

MOST_WISES = 4
MOST_TRAITS = 5
MOST_POINTS = 99
OLDEST = 200

Points = Annotated[int, between(0, MOST_POINTS)]


class Fur(StrEnum):
    BROWN = "brown"
    BLONDE = "blonde"
    GREY = "grey"
    BLACK = "black"
    WHITE = "white"
    RED = "red"


@dataclass(frozen=True)
class Ties:
    """A mouse's relationships."""

    parents: Line = ""
    artisan: Line = ""
    mentor: Line = ""
    friend: Line = ""
    enemy: Line = ""
    contacts: Text = ""


@dataclass(frozen=True)
class Guard:
    name: Line
    rank: Rank = Rank.GUARDMOUSE
    # In seasons.
    age: Annotated[int, between(0, OLDEST)] = 18
    home: Line = ""
    fur: Fur = Fur.BROWN
    cloak: Line = ""
    # Abilities and skills by key. A missing one is 0, and Nature's value is its maximum.
    ratings: Mapping[str, Rating] = field(default_factory=dict)
    # How far Nature is below its maximum.
    tax: Annotated[int, between(0, TOP_NATURE)] = 0
    # The skill that nobody else in the patrol chose.
    specialty: Line = ""
    wises: Annotated[tuple[Wise, ...], at_most(MOST_WISES)] = ()
    traits: Annotated[tuple[Trait, ...], at_most(MOST_TRAITS)] = ()
    # Nature has reached 0 or 7, and the table has yet to name the trait that comes of it.
    trait_owed: bool = False
    conditions: Annotated[tuple[Condition, ...], at_most(len(Condition))] = ()
    checks: Points = 0
    fate: Points = 1
    persona: Points = 1
    belief: Text = ""
    goal: Text = ""
    instinct: Text = ""
    # By name, as in "Hook & Line" or "Light Armor". A conflict knows the usual ones.
    weapon: Line = ""
    armour: Line = ""
    gear: Text = ""
    ties: Ties = field(default_factory=Ties)
    latest: LatestTest | None = None

    def __post_init__(self) -> None:
        if not self.ratings.keys() <= NAMES.keys() or self.specialty not in ("", *SKILLS):
            raise ValueError("it has a skill that the game lacks")
        if not self.tax <= self.most_nature <= TOP_NATURE:
            raise ValueError(f"its Nature is not between 0 and {TOP_NATURE}")
        if list(self.conditions) != [each for each in Condition if each in self.conditions]:
            raise ValueError("its conditions are repeated or out of order")

    @property
    def most_nature(self) -> int:
        return self.record(Ability.NATURE).value

    @property
    def nature(self) -> int:
        return self.most_nature - self.tax

    @property
    def skills(self) -> dict[str, Rating]:
        """The skills that it has or is learning, in alphabetical order."""
        return {key: self.ratings[key] for key in SKILLS if self.record(key) != Rating()}

    def away_from_table(self) -> "Guard":
        """Without its last test, whose second chance belongs where it was rolled."""
        return replace(self, latest=None)

    def record(self, key: str) -> Rating:
        """The rating as it is written on the sheet, with its passes and fails."""
        return self.ratings.get(key, Rating())

    def rating(self, key: str) -> int:
        """The dice that it gives now: Nature after its tax, and 0 for a skill not yet learnt."""
        return self.nature if key == Ability.NATURE else self.record(key).value

    def lacks(self, key: str) -> bool:
        return key in SKILLS and not self.rating(key)

    def trait(self, name: str) -> Trait:
        for trait in self.traits:
            if trait.name == name:
                return trait
        raise Refusal(f"{self.name} has no trait called {name}.", about="trait")

    def wise(self, name: str) -> Wise:
        for wise in self.wises:
            if wise.name == name:
                return wise
        raise Refusal(f"{self.name} has no wise called {name}.", about="wise")

    def with_record(self, key: str, rating: Rating) -> "Guard":
        tax = min(self.tax, rating.value) if key == Ability.NATURE else self.tax
        return replace(self, ratings={**self.ratings, str(key): rating}, tax=tax)

    def with_trait(self, trait: Trait) -> "Guard":
        """Replaces the trait of the same name."""
        traits = tuple(trait if each.name == trait.name else each for each in self.traits)
        return replace(self, traits=traits)

    def with_wise(self, wise: Wise) -> "Guard":
        """Replaces the wise of the same name."""
        wises = tuple(wise if each.name == wise.name else each for each in self.wises)
        return replace(self, wises=wises)

    def with_condition(self, condition: Condition, on: bool = True) -> "Guard":
        kept = (c for c in Condition if (on if c is condition else c in self.conditions))
        return replace(self, conditions=tuple(kept))

    def earning(self, *, checks: int = 0, fate: int = 0, persona: int = 0) -> "Guard":
        """A negative amount is spent, and refused if the mouse has too few."""

        def total(held: int, change: int, what: str) -> int:
            if held + change < 0:
                raise Refusal(f"That takes {-change} {what}, and {self.name} has {held}.")
            return min(held + change, MOST_POINTS)

        return replace(
            self,
            checks=total(self.checks, checks, "check" if checks == -1 else "checks"),
            fate=total(self.fate, fate, "Fate"),
            persona=total(self.persona, persona, "Persona"),
        )
