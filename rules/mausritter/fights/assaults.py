"""A creature attacks a mouse, a follower or a warband."""

from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mausritter.attacks import DIE_INSTEAD, Opening
from rules.mausritter.damage import OwnCritical, take_damage, wound
from rules.mausritter.fights.blows import Clash, enhance
from rules.mausritter.fights.creatures import Attack, Critical
from rules.mausritter.fights.fighters import Fighter
from rules.mausritter.mouse import Footing, Mouse
from rules.mausritter.scores import Stat
from rules.outcomes import Event, Outcome


@dataclass(frozen=True)
class FoeAttacked(Event):
    """The size of the die is left out, since a creature's numbers are secret."""

    kind = "foe_attacked"

    who: str
    attack: str
    target: str
    opening: Opening
    face: int


def assault(clash: Clash, attack: Attack, opening: Opening, dice: Dice) -> Outcome[Clash]:
    mouse, fighter, foe = clash
    foe.check_up()
    mouse.check_alive()
    creature = foe.creature
    if creature.warband_scale and not mouse.is_warband:
        opening = enhance(opening)
    face = dice.one(DIE_INSTEAD.get(opening, attack.die), f"{foe.name}: {attack.name}")
    mouse, hurt = take_damage(
        mouse,
        face,
        dice,
        attribute=attack.wounds,
        own_critical=creature.critical is not None,
        small_scale=not creature.warband_scale,
    )
    clash = Clash(mouse, fighter, replace(foe, acted=True))
    events: list[Event] = [
        FoeAttacked(who=foe.name, attack=attack.name, target=mouse.name, opening=opening, face=face)
    ]
    for each in hurt:
        if isinstance(each, OwnCritical) and creature.critical:
            clash, suffered = _apply_critical(clash, creature.critical, dice)
            events += suffered
        else:
            events.append(each)
    return clash, events


def suffer_hold(mouse: Mouse, fighter: Fighter, dice: Dice) -> Outcome[Mouse]:
    """A mouse that is held, as by a snake that swallowed it, may lose STR as each Round ends."""
    if not fighter.hold_die:
        return mouse, []
    return _lose_strength(mouse, fighter.hold_die, fighter.hold, dice)


@dataclass(frozen=True)
class CriticalEffect(Event):
    kind = "critical_effect"

    who: str
    effect: str


def _apply_critical(clash: Clash, critical: Critical, dice: Dice) -> Outcome[Clash]:
    mouse, fighter, foe = clash
    events: list[Event] = [CriticalEffect(who=mouse.name, effect=critical.effect)]
    if critical.on_itself:
        foe = foe.with_state(critical.state)
    elif critical.state and not fighter.hold:
        die = critical.die if critical.each_round else 0
        fighter = replace(fighter, hold=critical.state, hold_die=die)
    if critical.die and not critical.each_round:
        mouse, lost = _lose_strength(mouse, critical.die, foe.name, dice)
        events += lost
    return Clash(mouse, fighter, foe), events


@dataclass(frozen=True)
class StrengthSapped(Event):
    kind = "strength_sapped"

    cause: str
    face: int


def _lose_strength(mouse: Mouse, die: int, cause: str, dice: Dice) -> Outcome[Mouse]:
    face = dice.one(die, f"{mouse.name}: STR lost")
    if mouse.footing is Footing.UP:
        mouse, hurt = take_damage(mouse, face, dice, direct=True)
    else:
        mouse, hurt = wound(mouse, face, Stat.STR)
    return mouse, [StrengthSapped(cause=cause, face=face), *hurt]
