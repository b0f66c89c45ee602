"""What mice and animals do to each other."""

from dataclasses import replace

from rules.dice import Dice
from rules.outcomes import Outcome, Refusal
from rules.savage import attacks, derived, harm, recovery, sizes, trait_rolls
from rules.savage.fights.animal import MOST_MICE, Animal
from rules.savage.fights.deck import is_joker
from rules.savage.fights.fight import Fight
from rules.savage.mouse import Mouse
from rules.savage.rolls import Aim, Modifier, Roll, nonzero, throw
from rules.savage.traits import Derived, Skill


def hurt(fight: Fight, number: int, damage: int) -> Outcome[Fight]:
    animal = standing_animal(fight, number)
    after, events = harm.hit(
        animal.name, animal.harm, damage, animal.toughness, falls_at=animal.falls_at
    )
    blow = harm.blow_from(damage, animal.toughness, animal.harm)
    return fight.with_animal(replace(animal, harm=after, blow=blow)), events


def follow_through(
    fight: Fight, mouse: Mouse, dice: Dice, *, raised: bool = False
) -> Outcome[tuple[Fight, Mouse]]:
    """Rolls a mouse's damage, and applies it if the animal that it hit still stands."""
    animal = fight.find(mouse.strike.animal) if mouse.strike else None
    size = animal.size if animal else 0
    (mouse, damage), events = attacks.deal_damage(mouse, dice, raised=raised, size=size)
    if animal is None or animal.out:
        return (fight, mouse), events
    fight, taken = hurt(fight, animal.number, damage)
    return (fight, mouse), events + taken


def maul(fight: Fight, number: int, mouse: Mouse, dice: Dice, modifier: int = 0) -> Outcome[Mouse]:
    """An animal's attack and its damage, in one go."""
    animal = standing_animal(fight, number)
    if animal.harm.shaken:
        raise Refusal(f"{animal.name} is Shaken, and must recover first.")
    modifiers = nonzero(
        *known_modifiers(fight, animal),
        Modifier("Size", sizes.to_hit(animal.size, 0)),
        Modifier("Scamper", -(mouse.has("scamper") and animal.size > 0)),
        Modifier("Situation", modifier),
    )
    parry = derived.value(mouse, Derived.PARRY)
    roll = Roll(Skill.FIGHTING, animal.fighting, modifiers, Aim.ATTACK, mouse.name, parry)
    roll, events = throw(animal.name, roll, dice, wild=animal.wild)
    if not roll.successes:
        return mouse, events
    pool: list[tuple[str, int]] = [("Strength", animal.strength)]
    if animal.weapon:
        pool.append(("Weapon", animal.weapon))
    if roll.successes > 1:
        pool.append(("Raise", attacks.BONUS_DIE))
    bonuses = [Modifier("Strength", animal.might), _joker(fight, animal)]
    damage, rolled = attacks.roll_damage(animal.name, pool, bonuses, dice)
    mouse, taken = recovery.take_damage(mouse, damage)
    return mouse, events + rolled + taken


def must_face(animal: Animal, who: str, mouse: Mouse) -> bool:
    """Whether this mouse has yet to roll Guts at the sight of it."""
    fearsome = sizes.fear(animal.size) is not None and not animal.out
    return fearsome and who not in animal.faced and not mouse.incapacitated


def frighten(
    fight: Fight, number: int, who: str, mouse: Mouse, dice: Dice
) -> Outcome[tuple[Fight, Mouse]]:
    animal = fight.animal(number)
    penalty = sizes.fear(animal.size)
    if penalty is None or not must_face(animal, who, mouse):
        raise Refusal(f"{mouse.name} need not roll Guts for {animal.name}.")
    mouse, events = trait_rolls.face_fear(mouse, animal.name, penalty, dice)
    faced = (*animal.faced, who)[-MOST_MICE:]
    return (fight.with_animal(replace(animal, faced=faced)), mouse), events


def standing_animal(fight: Fight, number: int) -> Animal:
    animal = fight.animal(number)
    if animal.out:
        raise Refusal(f"{animal.name} is out of the fight.")
    return animal


def known_modifiers(fight: Fight, animal: Animal) -> tuple[Modifier, ...]:
    return nonzero(_joker(fight, animal), Modifier("Wounds", -animal.harm.penalty))


def _joker(fight: Fight, animal: Animal) -> Modifier:
    return Modifier("Joker", trait_rolls.JOKER * is_joker(fight.card_of(animal)))
