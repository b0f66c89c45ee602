"""How an animal gets over a hit: by its own Spirit, or with one of the GM's bennies."""

from dataclasses import replace

from rules.dice import Dice
from rules.outcomes import Event, Outcome, Refusal
from rules.savage import harm
from rules.savage.bennies import Pot, Reason, change_pot
from rules.savage.fights.animal import Animal
from rules.savage.fights.blows import known_modifiers, standing_animal
from rules.savage.fights.fight import Fight
from rules.savage.harm import Harm
from rules.savage.rolls import Aim, Roll, throw
from rules.savage.traits import Attribute


def rally(fight: Fight, number: int, dice: Dice) -> Outcome[Fight]:
    animal = _shaken(fight, number)
    roll = Roll(Attribute.SPIRIT, animal.spirit, known_modifiers(fight, animal), Aim.RALLY)
    roll, rolled = throw(animal.name, roll, dice, wild=animal.wild)
    return _with_harm(fight, animal, replace(animal.harm, shaken=not roll.successes), rolled)


def shake_off(fight: Fight, number: int, pot: Pot) -> Outcome[tuple[Fight, Pot]]:
    animal = _shaken(fight, number)
    pot, spent = change_pot(pot, -1, Reason.RALLY)
    fight, events = _with_harm(fight, animal, replace(animal.harm, shaken=False), spent)
    return (fight, pot), events


def soak(fight: Fight, number: int, pot: Pot, dice: Dice) -> Outcome[tuple[Fight, Pot]]:
    """It may put an animal that has just fallen back in the fight."""
    animal = fight.animal(number)
    if (blow := animal.blow) is None:
        raise Refusal(f"{animal.name} has no fresh wounds to soak.")
    pot, spent = change_pot(pot, -1, Reason.SOAK)
    modifiers = known_modifiers(fight, replace(animal, harm=blow.before))
    roll = Roll(Attribute.VIGOR, animal.vigor, modifiers, Aim.SOAK)
    roll, rolled = throw(animal.name, roll, dice, wild=animal.wild)
    fight, events = _with_harm(fight, animal, blow.soaked(roll.successes), spent + rolled)
    return (fight, pot), events


def _shaken(fight: Fight, number: int) -> Animal:
    animal = standing_animal(fight, number)
    if not animal.harm.shaken:
        raise Refusal(f"{animal.name} is not Shaken.")
    return animal


def _with_harm(fight: Fight, animal: Animal, after: Harm, events: list[Event]) -> Outcome[Fight]:
    changed = harm.changed(animal.name, animal.harm, after)
    return fight.with_animal(replace(animal, harm=after, blow=None)), events + changed
