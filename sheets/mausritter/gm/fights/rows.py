"""Converts between the rows of a fight and the values that the rules use."""

from dataclasses import asdict

from rules.mausritter.fights.creatures import Creature, Critical
from rules.mausritter.fights.fighters import Fighter
from rules.mausritter.fights.foes import Foe
from rules.mausritter.fights.powers import POWERS
from rules.mausritter.scores import Stat
from sheets.mausritter.gm.fights import models
from sheets.mausritter.rows import Columns

_CREATURE = Columns(Creature, models.StatBlock, by_hand=("scores", "critical"))
_FOE = Columns(Foe, models.Foe, by_hand=("creature", "current", "powers"))
_FIGHTER = Columns(Fighter, models.Fighter)


def read_creature(row: models.StatBlock) -> Creature:
    scores = {stat: getattr(row, f"{stat}_maximum") for stat in Stat}
    critical = Critical(**row.critical) if row.critical else None
    return _CREATURE.read(row, scores=scores, critical=critical)


def write_creature(row: models.StatBlock, creature: Creature) -> None:
    _CREATURE.write(row, creature)
    for stat in Stat:
        setattr(row, f"{stat}_maximum", creature.scores[stat])
    row.critical = asdict(creature.critical) if creature.critical else {}


def read_foe(row: models.Foe) -> Foe:
    current = {stat: getattr(row, f"{stat}_current") for stat in Stat}
    powers = tuple(POWERS[key] for key in row.powers)
    return _FOE.read(row, creature=read_creature(row), current=current, powers=powers)


def write_foe(row: models.Foe, foe: Foe) -> None:
    _FOE.write(row, foe)
    write_creature(row, foe.creature)
    for stat in Stat:
        setattr(row, f"{stat}_current", foe.current[stat])
    row.powers = [power.key for power in foe.powers]


read_fighter, write_fighter = _FIGHTER.read, _FIGHTER.write
