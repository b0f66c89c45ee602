"""A mouse's sheet, which is stored as one document."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from rules.documents import Format, Line, Text, at_most, between
from rules.outcomes import Refusal
from rules.savage.background import Background
from rules.savage.catalogue.armour import ARMOUR
from rules.savage.catalogue.edges import EDGES
from rules.savage.catalogue.hindrances import HINDRANCES
from rules.savage.catalogue.qualities import Quality
from rules.savage.catalogue.weapons import Weapon
from rules.savage.harm import INCAPACITATED, Blow, Harm
from rules.savage.rolls import Roll
from rules.savage.traits import Attribute, Derived, Die, Rank, Skill, Trait

BENNIES = 3
MOST_BENNIES = 20
MOST_FATIGUE = 2
MOST_WEAPONS = 8
MOST_XP = 500
MOST_ADJUSTMENT = 20

Keys = Annotated[tuple[Line, ...], at_most(100)]


@dataclass(frozen=True)
class Advance:
    bought: Line
    raised_attribute: bool = False


@dataclass(frozen=True)
class Strike:
    """The latest attack, until its damage is rolled."""

    weapon: Weapon
    # The number of the animal that it was aimed at.
    animal: Annotated[int, between(1, 10**6)] | None = None


@dataclass(frozen=True)
class Mouse:
    name: Line
    attributes: Mapping[Attribute, Die]
    skills: Mapping[Skill, Die]
    background: Background = field(default_factory=Background)
    edges: Keys = ()
    hindrances: Keys = ()
    # A Scholar's fields.
    studies: Annotated[tuple[Skill, ...], at_most(2)] = ()
    adjustments: Mapping[Derived, Annotated[int, between(-MOST_ADJUSTMENT, MOST_ADJUSTMENT)]] = (
        field(default_factory=dict)
    )
    weapons: Annotated[tuple[Weapon, ...], at_most(MOST_WEAPONS)] = ()
    armour: Keys = ()
    gear: Text = ""
    harm: Harm = field(default_factory=Harm)
    fatigue: Annotated[int, between(0, MOST_FATIGUE)] = 0
    berserk: bool = False
    joker: bool = False
    bennies: Annotated[int, between(0, MOST_BENNIES)] = BENNIES
    xp: Annotated[int, between(0, MOST_XP)] = 0
    advances: Annotated[tuple[Advance, ...], at_most(100)] = ()
    # The latest roll, attack and hit taken, stored for a reroll, a damage roll or a soak.
    roll: Roll | None = None
    strike: Strike | None = None
    blow: Blow | None = None

    def __post_init__(self) -> None:
        if len(self.attributes) != len(Attribute):
            raise ValueError("an attribute is missing")
        _check_keys(self.edges, EDGES, "Edge")
        _check_keys(self.hindrances, HINDRANCES, "Hindrance")
        _check_keys(self.armour, ARMOUR, "armour")

    @property
    def rank(self) -> Rank:
        return Rank.at(self.xp)

    @property
    def post(self) -> str:
        """Its title in the Guard."""
        held = (key for key in ("guard-captain", "patrol-leader") if key in self.edges)
        if key := next(held, None):
            return EDGES[key].name
        return "Tenderpaw" if self.has("tenderpaw") else "Patrol Guard"

    @property
    def is_cloaked(self) -> bool:
        return "cloak" in self.armour or "heavy-cloak" in self.armour

    @property
    def incapacitated(self) -> bool:
        return self.harm.wounds >= INCAPACITATED

    @property
    def qualities(self) -> list[Quality]:
        """Every Edge, Hindrance and piece of armour that counts."""
        replaced = {EDGES[key].improves for key in self.edges}
        return [
            *(EDGES[key] for key in self.edges if key not in replaced),
            *(HINDRANCES[key] for key in self.hindrances),
            *(ARMOUR[key] for key in self.armour),
        ]

    def has(self, key: str) -> bool:
        return key in self.edges or key in self.hindrances

    def die(self, trait: Trait) -> Die | None:
        """None for a skill that the mouse has not learnt."""
        return self.attributes[trait] if isinstance(trait, Attribute) else self.skills.get(trait)

    def weapon(self, place: int) -> Weapon:
        if not 0 <= place < len(self.weapons):
            raise Refusal(f"{self.name} no longer has that weapon.")
        return self.weapons[place]

    def away_from_table(self) -> "Mouse":
        """A copy without its Joker, or anything that is pending from a roll or a fight."""
        return replace(self, joker=False, roll=None, strike=None, blow=None)

    @property
    def can_act(self) -> bool:
        return not (self.incapacitated or self.harm.shaken)

    def can_roll(self, trait: Trait) -> bool:
        """Vigor is rolled to stay alive and to heal, which takes no action."""
        return not self.incapacitated or trait is Attribute.VIGOR

    def check_conscious(self) -> None:
        if self.incapacitated:
            raise Refusal(f"{self.name} is incapacitated.")

    def check_can_roll(self, trait: Trait) -> None:
        if not self.can_roll(trait):
            raise Refusal(f"{self.name} is incapacitated, and can roll only Vigor.")

    def check_can_act(self) -> None:
        self.check_conscious()
        if self.harm.shaken:
            raise Refusal(f"{self.name} is Shaken, and must recover first.")


def _check_keys(keys: tuple[str, ...], known: Mapping[str, Quality], what: str) -> None:
    for key in keys:
        if key not in known:
            raise ValueError(f"there is no {what} called {key}")
        if keys.count(key) > 1:
            raise ValueError(f"{known[key].name} is listed twice")


SHEET = Format(Mouse)
