"""Gathering a pool of dice, paying for it and rolling it.

A test and a conflict both call `pay_and_roll`, decide who won, and call `advancement.settle`.
"""

from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mouseguard.conditions import hindering_test
from rules.mouseguard.efforts import Effort, Part, TraitUse, Untrained
from rules.mouseguard.guard import Guard
from rules.mouseguard.settings import SIDES, Sixes
from rules.mouseguard.skills import NAMES, SKILLS, Ability
from rules.outcomes import Refusal

CHECKS_EARNED = {TraitUse.HELP: 0, TraitUse.IMPEDE: 1, TraitUse.HURT: 2}
HURT_DICE = 2
MOST_DICE = 40


@dataclass(frozen=True)
class Roll:
    parts: tuple[Part, ...]
    faces: tuple[int, ...]
    successes: int


def labelled(parts: tuple[Part, ...]) -> list[tuple[str, int]]:
    """Pairs of a label and a number of dice, as events store them and pages show them."""
    return [(part.label, part.dice) for part in parts]


def size(parts: tuple[Part, ...]) -> int:
    return min(max(sum(part.dice for part in parts), 0), MOST_DICE)


def rolls_nature(guard: Guard, effort: Effort) -> bool:
    stands_in = guard.lacks(effort.tested) and effort.untrained is Untrained.NATURE
    return effort.tested == Ability.NATURE or stands_in


def is_beginner(guard: Guard, effort: Effort) -> bool:
    return guard.lacks(effort.tested) and effort.untrained is Untrained.LUCK


def gather(guard: Guard, effort: Effort) -> tuple[Part, ...]:
    """Every die of the pool, by where it comes from."""
    parts = [_base(guard, effort), *_aids(guard, effort)]
    if is_beginner(guard, effort):
        parts.append(Part("Beginner’s Luck", -(sum(part.dice for part in parts) // 2)))
    if effort.trait:
        parts.append(_trait(guard, effort))
    if effort.persona:
        parts.append(Part("Persona", effort.persona))
    if not effort.recovery:
        parts += [Part(each.label, -1) for each in hindering_test(guard.conditions, effort.tested)]
    return (*parts, *effort.extra)


def pay_and_roll(guard: Guard, effort: Effort, sixes: Sixes, dice: Dice) -> tuple[Guard, Roll]:
    """Spend the points and the trait, earn the checks, and roll. Nothing is marked or logged."""
    parts = gather(guard, effort)
    guard = _pay(guard, effort)
    if effort.fate:
        check_sixes_open(sixes)
        # Refuses a mouse with no Fate. The point is spent below, and only if a 6 comes up.
        guard.earning(fate=-1)
    faces = roll(size(parts), f"{guard.name}: {NAMES[effort.tested]}", dice)
    if effort.fate and SIDES in faces:
        guard = guard.earning(fate=-1)
        parts += (Part("Fate", faces.count(SIDES)),)
        faces += roll(faces.count(SIDES), f"{guard.name}: a die for each 6", dice)
    return guard, Roll(parts, faces, sixes.successes(faces))


def roll(number: int, purpose: str, dice: Dice) -> tuple[int, ...]:
    """Roll dice with nothing to pay, as for an animal or a season. `number` may be 0."""
    return dice.roll(number, SIDES, purpose) if number > 0 else ()


def check_sixes_open(sixes: Sixes) -> None:
    if sixes is not Sixes.OPEN:
        raise Refusal("At this table a 6 already scores two.", about="fate")


def _base(guard: Guard, effort: Effort) -> Part:
    if rolls_nature(guard, effort):
        key: str = Ability.NATURE
    elif is_beginner(guard, effort):
        key = SKILLS[effort.tested].root
    elif guard.lacks(effort.tested):
        return Part("Untrained", 1)
    else:
        key = effort.tested
    return Part(NAMES[key], guard.rating(key))


def _aids(guard: Guard, effort: Effort) -> list[Part]:
    if effort.helpers and effort.recovery:
        raise Refusal("Nobody can help with a recovery test.", about="helpers")
    if effort.hometown and effort.tested not in (Ability.RESOURCES, Ability.CIRCLES):
        raise Refusal("A hometown helps only Resources and Circles.", about="hometown")
    labels = list(effort.helpers)
    if effort.gear:
        labels.append("Gear")
    if effort.wise:
        labels.append(guard.wise(effort.wise).name)
    if effort.hometown:
        labels.append("Hometown")
    return [Part(label, 1) for label in labels]


def _trait(guard: Guard, effort: Effort) -> Part:
    trait = guard.trait(effort.trait)
    if effort.trait_use is TraitUse.HELP and not trait.gives_die:
        raise Refusal(f"{trait.name} has already helped this session.", about="trait")
    return Part(trait.name, {TraitUse.HELP: 1, TraitUse.IMPEDE: -1}.get(effort.trait_use, 0))


def _pay(guard: Guard, effort: Effort) -> Guard:
    guard = guard.earning(persona=-effort.persona)
    if not effort.trait:
        return guard
    trait = guard.trait(effort.trait)
    if effort.trait_use is TraitUse.HELP and trait.strength == 1:
        guard = guard.with_trait(replace(trait, spent=True))
    return guard.earning(checks=CHECKS_EARNED[effort.trait_use])
