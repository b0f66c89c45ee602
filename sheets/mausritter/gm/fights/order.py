"""The order of a Round, as a page shows it."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.mausritter.fights.fighters import Fighter, can_act
from rules.mausritter.fights.foes import Fate, Foe
from sheets.mausritter.gm.fights.battle import Battle
from sheets.mausritter.holders import Member


@dataclass(frozen=True)
class Sighting:
    """What anyone can see of a foe. Only the GM's has the foe itself."""

    id: int
    name: str
    drawing: str
    fate: Fate
    states: tuple[str, ...]
    first: bool
    acted: bool
    foe: Foe | None

    @property
    def waiting(self) -> bool:
        return self.fate is Fate.UP and not self.acted


class Ally(NamedTuple):
    member: Member
    fighter: Fighter

    @property
    def able(self) -> bool:
        return can_act(self.member.without_cards)

    @property
    def waiting(self) -> bool:
        return self.able and not self.fighter.acted


class Order(NamedTuple):
    """Each band acts in turn, and those within one in any order."""

    swift: list[Sighting]
    before: list[Ally]
    creatures: list[Sighting]
    after: list[Ally]

    @property
    def begun(self) -> bool:
        """Whether anyone has acted this Round."""
        foes, allies = (*self.swift, *self.creatures), (*self.before, *self.after)
        return any(foe.acted for foe in foes) or any(ally.fighter.acted for ally in allies)

    @property
    def due(self) -> str:
        """The first band in which someone has yet to act, if any has."""
        bands = self._asdict().items()
        return next((name for name, band in bands if any(each.waiting for each in band)), "")


def sightings(battle: Battle, *, for_gm: bool = False) -> list[Sighting]:
    return [
        Sighting(
            pk,
            foe.name,
            foe.creature.drawing,
            foe.fate,
            foe.states,
            foe.first,
            foe.acted,
            foe if for_gm else None,
        )
        for pk, foe in battle.foes.items()
    ]


def order_of(battle: Battle, members: list[Member], *, for_gm: bool = False) -> Order:
    foes = sightings(battle, for_gm=for_gm)
    allies = [Ally(member, battle.fighter(member)) for member in members]
    return Order(
        swift=[foe for foe in foes if foe.first],
        before=[ally for ally in allies if ally.fighter.first],
        creatures=[foe for foe in foes if not foe.first],
        after=[ally for ally in allies if not ally.fighter.first],
    )
