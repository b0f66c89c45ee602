"""An animal in a fight."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from rules.documents import Line, Who, at_most, between
from rules.savage.catalogue.animals import KINDS, Kind
from rules.savage.harm import INCAPACITATED, Blow, Harm
from rules.savage.traits import Die

MOST_MICE = 50
LAST_NUMBER = 10**6
ORDINARY: Die = 6


@dataclass(frozen=True)
class Animal:
    name: Line
    size: Annotated[int, between(-2, 12)] = 0
    fighting: Die = ORDINARY
    spirit: Die = ORDINARY
    vigor: Die = ORDINARY
    strength: Die = ORDINARY
    # Added to Strength.
    might: Annotated[int, between(0, 30)] = 0
    # The die of its teeth, claws or blade.
    weapon: Die | None = None
    parry: Annotated[int, between(1, 30)] = 5
    toughness: Annotated[int, between(1, 60)] = 5
    # A Wild Card rolls the Wild Die, and takes wounds as a mouse does.
    wild: bool = False
    # It identifies the animal in addresses, hands and pending attacks.
    number: Annotated[int, between(1, LAST_NUMBER)] = 1
    harm: Harm = field(default_factory=Harm)
    # The latest hit, for as long as it can still be soaked.
    blow: Blow | None = None
    # The mice who have rolled Guts at the sight of it.
    faced: Annotated[tuple[Who, ...], at_most(MOST_MICE)] = ()

    @property
    def falls_at(self) -> int:
        """The number of wounds that put it out of the fight."""
        return INCAPACITATED if self.wild else 1

    @property
    def out(self) -> bool:
        return self.harm.wounds >= self.falls_at

    @property
    def fresh(self) -> "Animal":
        """A copy that is unhurt and unseen, ready for another fight."""
        return replace(self, number=1, harm=Harm(), blow=None, faced=())

    @property
    def is_typical(self) -> bool:
        """Whether nothing but the number after its name sets it apart from its kind."""
        plain = replace(self.fresh, name=self.name.rstrip("0123456789 "), wild=False)
        return plain in map(typical, KINDS.values())


def typical(kind: Kind) -> Animal:
    """An ordinary animal of this kind, with a d6 wherever the catalogue gives no die."""
    return Animal(
        kind.name,
        kind.size,
        strength=kind.strength,
        might=kind.might,
        toughness=2 + ORDINARY // 2 + kind.size,
    )
