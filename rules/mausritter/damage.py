"""Damage: through armour and HP to an attribute, and the critical save that follows."""

from dataclasses import replace

from rules.dice import Dice
from rules.mausritter.belongings import gain
from rules.mausritter.catalogue import INJURED
from rules.mausritter.mouse import Footing, Mouse
from rules.mausritter.saves import save
from rules.mausritter.scores import Stat
from rules.outcomes import Outcome, Refusal, event


def take_damage(mouse: Mouse, amount: int, dice: Dice, *, attack: bool = True) -> Outcome[Mouse]:
    """Armour counts against attacks only."""
    mouse.check_alive()
    stopped = min(mouse.inventory.armour, amount) if attack else 0
    wound = max(amount - stopped - mouse.hp.current, 0)
    strength = mouse.scores[Stat.STR]
    hurt = mouse.with_score(Stat.HP, mouse.hp.plus(stopped - amount))
    hurt = hurt.with_score(Stat.STR, strength.plus(-wound))
    events = [
        event(
            "damage_taken",
            who=mouse.name,
            amount=amount,
            stopped=stopped,
            hp=[mouse.hp.current, hurt.hp.current],
            stat=Stat.STR,
            score=[strength.current, hurt.scores[Stat.STR].current],
        )
    ]
    if hurt.dead:
        return hurt, [*events, event("died", who=mouse.name)]
    if not wound:
        return hurt, events
    passed, rolled = save(hurt, Stat.STR, dice)
    if passed:
        return hurt, [*events, *rolled]
    inventory, injured = gain(hurt.inventory, INJURED)
    fallen = replace(hurt, inventory=inventory, footing=Footing.DOWN)
    return fallen, [*events, *rolled, *injured, event("incapacitated", who=mouse.name)]


def tend(mouse: Mouse) -> Outcome[Mouse]:
    mouse.check_alive()
    if mouse.footing is not Footing.DOWN:
        raise Refusal(f"{mouse.name} does not need tending.")
    return replace(mouse, footing=Footing.TENDED), [event("tended", who=mouse.name)]
