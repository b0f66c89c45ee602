"""Rows to the rules' values, and back."""

from dataclasses import asdict

from rules.mausritter.fights.creatures import Attack, Creature, Critical
from rules.mausritter.fights.fighters import Fighter
from rules.mausritter.fights.foes import Fate, Foe, Shock
from rules.mausritter.fights.powers import POWERS
from rules.mausritter.scores import Stat
from sheets.mausritter.gm.fights import models

# What is stored just as the value has it.
PLAIN_FIELDS = (
    *("name", "drawing", "armour", "spells", "wants", "note"),
    *("warband_scale", "immune", "strikes_first"),
)
_FOE = ("variant", "first", "acted", "felled")
_FIGHTER = ("first", "acted", "hold", "hold_die", "enhanced")


def read_creature(row: models.StatBlock) -> Creature:
    return Creature(
        scores={stat: getattr(row, f"{stat}_maximum") for stat in Stat},
        attacks=tuple(Attack(a["name"], a["die"], Stat(a["wounds"])) for a in row.attacks),
        critical=Critical(**row.critical) if row.critical else None,
        **{name: getattr(row, name) for name in PLAIN_FIELDS},
    )


def write_creature(row: models.StatBlock, creature: Creature) -> None:
    _copy(creature, row, PLAIN_FIELDS)
    for stat in Stat:
        setattr(row, f"{stat}_maximum", creature.scores[stat])
    row.attacks = [asdict(attack) for attack in creature.attacks]
    row.critical = asdict(creature.critical) if creature.critical else {}


def read_foe(row: models.Foe) -> Foe:
    return Foe(
        read_creature(row),
        {stat: getattr(row, f"{stat}_current") for stat in Stat},
        powers=tuple(POWERS[key] for key in row.powers),
        standing=Fate(row.standing),
        states=tuple(row.states),
        shock=Shock(row.shock),
        **{name: getattr(row, name) for name in _FOE},
    )


def write_foe(row: models.Foe, foe: Foe) -> None:
    write_creature(row, foe.creature)
    _copy(foe, row, _FOE)
    for stat in Stat:
        setattr(row, f"{stat}_current", foe.current[stat])
    row.powers = [power.key for power in foe.powers]
    row.standing, row.shock, row.states = foe.standing.value, foe.shock.value, list(foe.states)


def read_fighter(row: models.Fighter) -> Fighter:
    return Fighter(boons=tuple(row.boons), **{name: getattr(row, name) for name in _FIGHTER})


def write_fighter(row: models.Fighter, fighter: Fighter) -> None:
    _copy(fighter, row, _FIGHTER)
    row.boons = list(fighter.boons)


def _copy(value: object, row: object, names: tuple[str, ...]) -> None:
    for name in names:
        setattr(row, name, getattr(value, name))
