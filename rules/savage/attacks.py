"""A mouse's attack, and then its damage."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.outcomes import Event, Outcome, Refusal
from rules.savage import derived, sizes, trait_rolls
from rules.savage.catalogue.weapons import Weapon
from rules.savage.fights.animal import Animal
from rules.savage.mouse import Mouse, Strike
from rules.savage.rolls import Aim, Modifier, ace, as_facts, nonzero, total_of
from rules.savage.trait_rolls import PLAIN, Situation
from rules.savage.traits import Attribute, Skill

BONUS_DIE = 6
# The least Size against which Giant Killer adds a die.
GIANT = 3


def weapon_modifiers(mouse: Mouse, weapon: Weapon, skill: Skill) -> tuple[Modifier, ...]:
    is_trademark = (
        weapon.trademark and mouse.has("trademark-weapon") and skill is not Skill.ATHLETICS
    )
    return nonzero(Modifier("Trademark Weapon", int(is_trademark)))


def attack(
    mouse: Mouse,
    place: int,
    skill: Skill,
    dice: Dice,
    animal: Animal | None = None,
    situation: Situation = PLAIN,
) -> Outcome[Mouse]:
    mouse.check_can_act()
    weapon = mouse.weapon(place)
    if skill not in weapon.skills:
        raise Refusal(f"{weapon.name} is not used with {skill.label}.", about="skill")
    size = Modifier("Size", sizes.to_hit(0, animal.size) if animal else 0)
    extra = weapon_modifiers(mouse, weapon, skill)
    roll = trait_rolls.prepare(mouse, skill, *extra, size, situation=situation)
    roll = replace(roll, aim=Aim.ATTACK, at=animal.name if animal else "")
    if skill is Skill.FIGHTING and situation.target is None:
        roll = replace(roll, target=animal.parry if animal else None)
    mouse, events = trait_rolls.attempt(mouse, roll, dice)
    return replace(mouse, strike=Strike(weapon, animal.number if animal else None)), events


def may_have_hit(mouse: Mouse) -> bool:
    """Whether the latest attack hit, or was against a Parry that only the table knows."""
    if mouse.roll is None or mouse.strike is None:
        return False
    return mouse.roll.target is None or mouse.roll.successes > 0


def deal_damage(
    mouse: Mouse, dice: Dice, *, raised: bool = False, size: int = 0
) -> Outcome[tuple[Mouse, int]]:
    """Rolls the latest attack's damage. `raised` counts only if the target number was unknown."""
    if mouse.roll is None or mouse.strike is None or not may_have_hit(mouse):
        raise Refusal(f"{mouse.name} must hit something first.")
    weapon = mouse.strike.weapon
    pool: list[tuple[str, int]] = [(weapon.name, weapon.die)] * weapon.number
    if weapon.adds_strength:
        pool.insert(0, ("Strength", mouse.attributes[Attribute.STRENGTH]))
    if raised if mouse.roll.target is None else mouse.roll.successes > 1:
        pool.append(("Raise", BONUS_DIE))
    if mouse.has("giant-killer") and size >= GIANT:
        pool.append(("Giant Killer", BONUS_DIE))
    in_melee = mouse.roll.trait is Skill.FIGHTING
    doubles = mouse.has("mighty-blow" if in_melee else "dead-shot")
    bonuses = [Modifier("Joker", trait_rolls.JOKER * mouse.joker)]
    if in_melee and weapon.adds_strength:
        bonuses.append(derived.rage(mouse, Attribute.STRENGTH))
    total, events = roll_damage(mouse.name, pool, bonuses, dice, doubled=mouse.joker and doubles)
    return (replace(mouse, roll=None, strike=None), total), events


@dataclass(frozen=True)
class DamageRolled(Event):
    kind = "damage_rolled"

    who: str
    # For each die: what it is for, its sides and the faces rolled.
    pool: list[tuple[str, int, list[int]]]
    modifiers: list[tuple[str, int]]
    doubled: bool
    total: int


def roll_damage(
    who: str,
    pool: Sequence[tuple[str, int]],
    modifiers: Sequence[Modifier],
    dice: Dice,
    *,
    doubled: bool = False,
) -> Outcome[int]:
    """Every die aces, and all are added. There is no Wild Die."""
    thrown = [(name, sides, ace(sides, dice, f"{who}: damage, {name}")) for name, sides in pool]
    total = (sum(sum(faces) for *_, faces in thrown) + total_of(modifiers)) * (1 + doubled)
    rolled = DamageRolled(
        who=who,
        pool=thrown,
        modifiers=as_facts(nonzero(*modifiers)),
        doubled=doubled,
        total=total,
    )
    return total, [rolled]
