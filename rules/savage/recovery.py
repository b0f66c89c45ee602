"""Taking damage, and getting over it."""

from dataclasses import replace

from rules.dice import Dice
from rules.outcomes import Event, Outcome, Refusal
from rules.savage import derived, harm, trait_rolls
from rules.savage.harm import Harm, Spot
from rules.savage.mouse import Mouse
from rules.savage.rolls import Aim, Modifier, throw
from rules.savage.traits import Attribute, Skill

MOST_HEALED = 2


def take_damage(mouse: Mouse, damage: int, spot: Spot = Spot.BODY) -> Outcome[Mouse]:
    toughness = derived.armoured_toughness(mouse, spot)
    after, events = harm.hit(mouse.name, mouse.harm, damage, toughness)
    if damage < toughness:
        return mouse, events
    blow = harm.blow_from(damage, toughness, mouse.harm)
    return replace(mouse, harm=after, blow=blow, roll=None, strike=None), events


def set_harm(mouse: Mouse, after: Harm) -> Outcome[Mouse]:
    """Sets the harm outright, which also ends any chance to soak or to reroll."""
    events = harm.changed(mouse.name, mouse.harm, after)
    return replace(mouse, harm=after, blow=None, roll=None, strike=None), events


def rally(mouse: Mouse, dice: Dice) -> Outcome[Mouse]:
    """A Spirit roll to stop being Shaken."""
    check_shaken(mouse)
    reflexes = Modifier("Combat Reflexes", 2 * mouse.has("combat-reflexes"))
    roll = replace(trait_rolls.prepare(mouse, Attribute.SPIRIT, reflexes), aim=Aim.RALLY)
    return settle(*trait_rolls.attempt(replace(mouse, blow=None), roll, dice))


def mend(mouse: Mouse, dice: Dice) -> Outcome[Mouse]:
    """Natural healing: a Vigor roll."""
    check_wounded(mouse)
    fast = Modifier("Fast Healer", 2 * mouse.has("fast-healer"))
    roll = replace(trait_rolls.prepare(mouse, Attribute.VIGOR, fast), aim=Aim.MEND)
    return settle(*trait_rolls.attempt(replace(mouse, blow=None), roll, dice))


def tend(patient: Mouse, healer: Mouse, dice: Dice) -> Outcome[Mouse]:
    """A Healing roll, on which the wounds of both count. Only the patient changes."""
    check_wounded(patient)
    healer.check_can_act()
    roll = trait_rolls.prepare(
        healer, Skill.HEALING, Modifier("Patient’s wounds", -patient.harm.penalty)
    )
    roll, events = throw(healer.name, replace(roll, aim=Aim.TEND, at=patient.name), dice)
    patient, healed = set_harm(patient, _healed(patient.harm, roll.successes))
    return patient, events + healed


def settle(mouse: Mouse, events: list[Event], earlier: int = 0) -> Outcome[Mouse]:
    """Applies the latest roll to the mouse's harm. `earlier` successes are already applied."""
    roll, after = mouse.roll, mouse.harm
    if roll is None or roll.successes <= earlier:
        return mouse, events
    if roll.aim is Aim.RALLY:
        after = replace(after, shaken=False)
    elif roll.aim is Aim.MEND:
        after = _healed(after, roll.successes, earlier)
    elif roll.aim is Aim.SOAK and mouse.blow:
        after = mouse.blow.soaked(roll.successes)
    return replace(mouse, harm=after), events + harm.changed(mouse.name, mouse.harm, after)


def could_do_better(mouse: Mouse) -> bool:
    """False once the latest roll has undone all the harm that it can."""
    if (roll := mouse.roll) is None or not mouse.can_roll(roll.trait):
        return False
    if roll.aim is Aim.RALLY:
        return mouse.harm.shaken
    if roll.aim is Aim.MEND:
        return mouse.harm.wounds > 0 and roll.successes < MOST_HEALED
    return not (roll.aim is Aim.SOAK and mouse.blow and roll.successes >= mouse.blow.wounds)


def check_shaken(mouse: Mouse) -> None:
    mouse.check_conscious()
    if not mouse.harm.shaken:
        raise Refusal(f"{mouse.name} is not Shaken.")


def check_wounded(mouse: Mouse) -> None:
    if not mouse.harm.wounds:
        raise Refusal(f"{mouse.name} has no wounds.")


def _healed(before: Harm, successes: int, earlier: int = 0) -> Harm:
    wounds = min(successes, MOST_HEALED) - min(earlier, MOST_HEALED)
    return replace(before, wounds=max(before.wounds - wounds, 0))
