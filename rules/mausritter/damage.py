"""Damage: through armour and HP to an attribute, and the critical save that follows."""

from dataclasses import replace

from rules.dice import Dice
from rules.mausritter.belongings import gain
from rules.mausritter.catalogue import INJURED
from rules.mausritter.mouse import Footing, Mouse
from rules.mausritter.saves import save
from rules.mausritter.scores import Stat
from rules.outcomes import Outcome, Refusal, event


def take_damage(
    mouse: Mouse,
    amount: int,
    dice: Dice,
    *,
    attack: bool = True,
    direct: bool = False,
    attribute: Stat = Stat.STR,
    own_critical: bool = False,
    small_scale: bool = False,
) -> Outcome[Mouse]:
    """Armour counts only against an `attack`, and `direct` damage skips HP as well.

    An attacker with its `own_critical` effect does that in place of the usual one.
    A warband ignores what is `small_scale`.
    """
    mouse.check_alive()
    if small_scale and mouse.is_warband:
        return mouse, [event("damage_ignored", who=mouse.name, amount=amount)]
    hurt, events = wound(mouse, amount, attribute, armoured=attack and not direct, direct=direct)
    if hurt.dead or hurt.scores[attribute] == mouse.scores[attribute]:
        return hurt, events
    passed, rolled = save(hurt, attribute, dice, critical=True)
    events += rolled
    if not passed:
        hurt, fell = _take_critical(hurt, own_critical=own_critical)
        events += fell
    if hurt.is_warband and lost_half(mouse, hurt):
        held, rolled = save(hurt, Stat.WIL, dice)
        events += [*rolled, event("half_lost", who=mouse.name, routed=not held)]
        hurt = hurt if held else replace(hurt, footing=Footing.ROUTED)
    return hurt, events


def wound(
    mouse: Mouse, amount: int, attribute: Stat, *, armoured: bool = False, direct: bool = True
) -> Outcome[Mouse]:
    """The sums alone, with no save."""
    stopped = min(mouse.armour, amount) if armoured else 0
    shrugged = 0 if direct else min(amount - stopped, mouse.hp.current)
    score = mouse.scores[attribute]
    hurt = mouse.with_score(Stat.HP, mouse.hp.plus(-shrugged))
    hurt = hurt.with_score(attribute, score.plus(stopped + shrugged - amount))
    inventory = replace(mouse.inventory, alive=not hurt.dead)
    for card in inventory.cards:
        if stopped and card.face.armour and inventory.works(card) and card.face.dots:
            inventory = inventory.with_card(replace(card, used=True))
    events = [
        event(
            "damage_taken",
            who=mouse.name,
            amount=amount,
            stopped=stopped,
            hp=[mouse.hp.current, hurt.hp.current],
            stat=attribute,
            score=[score.current, hurt.scores[attribute].current],
        )
    ]
    if hurt.dead:
        events.append(event("wiped_out" if hurt.is_warband else "died", who=mouse.name))
    elif score.current and not hurt.scores[attribute].current:
        events.append(event("stricken", who=mouse.name, stat=attribute))
    return hurt.carrying(inventory), events


def tend(mouse: Mouse) -> Outcome[Mouse]:
    mouse.check_alive()
    if mouse.footing is not Footing.DOWN:
        raise Refusal(f"{mouse.name} does not need tending.")
    return replace(mouse, footing=Footing.TENDED, untended=0), [event("tended", who=mouse.name)]


def lie_untended(mouse: Mouse) -> Outcome[Mouse]:
    """One Turn nearer death."""
    if mouse.turns_to_live > 1:
        return replace(mouse, untended=mouse.untended + 1), []
    dead = mouse.with_score(Stat.STR, replace(mouse.scores[Stat.STR], current=0))
    dead = replace(dead, inventory=replace(mouse.inventory, alive=False), untended=0)
    return dead, [event("left_untended", who=mouse.name), event("died", who=mouse.name)]


def rally(mouse: Mouse) -> Outcome[Mouse]:
    mouse.check_alive()
    if not mouse.needs_rallying:
        raise Refusal(f"{mouse.name} does not need rallying.")
    return replace(mouse, footing=Footing.UP), [event("rallied", who=mouse.name)]


def _take_critical(mouse: Mouse, *, own_critical: bool) -> Outcome[Mouse]:
    if own_critical:
        return mouse, [event("own_critical", who=mouse.name)]
    if mouse.is_warband:
        return replace(mouse, footing=Footing.BROKEN), [event("broken", who=mouse.name)]
    inventory, injured = gain(mouse.inventory, INJURED)
    fallen = replace(mouse, inventory=inventory, footing=Footing.DOWN)
    return fallen, [*injured, event("incapacitated", who=mouse.name)]


def lost_half(before: Mouse, after: Mouse) -> bool:
    """Whether this was the blow that took STR to half or less."""
    was, now = (each.scores[Stat.STR] for each in (before, after))
    return 2 * now.current <= now.maximum < 2 * was.current
