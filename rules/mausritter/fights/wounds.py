"""Damage to a creature. The table learns only whether it falls."""

from dataclasses import replace

from rules.dice import Dice
from rules.mausritter.damage import lost_half, wound
from rules.mausritter.fights.foes import Fate, Foe, Shock, news_of
from rules.mausritter.saves import save
from rules.mausritter.scores import Stat
from rules.outcomes import Outcome, in_secret


def harm(
    foe: Foe, amount: int, dice: Dice, *, attribute: Stat = Stat.STR, armoured: bool = False
) -> Outcome[Foe]:
    """Through HP to an attribute, with the save against critical damage."""
    foe.check_present()
    hurt, events = drain(foe, amount, attribute, armoured=armoured, direct=False)
    wounded = hurt.current[attribute] < foe.current[attribute]
    if wounded and hurt.fate not in (Fate.DEAD, Fate.DOWN):
        passed, rolled = save(hurt.body, attribute, dice)
        events += in_secret(*rolled)
        if not passed:
            shock = hurt.shock if hurt.felled else Shock.CRITICAL
            hurt = replace(hurt, standing=Fate.DOWN, felled=True, shock=shock)
    if foe.creature.warband_scale and lost_half(foe.body, hurt.body):
        hurt = replace(hurt, shock=hurt.shock or Shock.HALF_LOST)
    return hurt, [*events, *news_of(foe, hurt)]


def drain(
    foe: Foe, amount: int, attribute: Stat, *, armoured: bool = False, direct: bool = True
) -> Outcome[Foe]:
    """The sums alone. A mouse's death is news of another kind, so that event is left out."""
    body, (taken, *_) = wound(foe.body, amount, attribute, armoured=armoured, direct=direct)
    return foe.with_body(body), in_secret(taken)
