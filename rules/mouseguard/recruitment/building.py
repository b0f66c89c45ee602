"""The mouse that a set of choices adds up to, whether or not they are finished or allowed."""

from collections import Counter
from dataclasses import fields

from rules.mouseguard.guard import MOST_TRAITS, MOST_WISES, Guard
from rules.mouseguard.ranks import GRANTS
from rules.mouseguard.ratings import TOP_RATING, Rating
from rules.mouseguard.recruitment.choices import SKILL_PICKS, TRAIT_PICKS, Choices
from rules.mouseguard.recruitment.questions import QUESTIONS, RUNS
from rules.mouseguard.skills import SKILLS, Ability
from rules.mouseguard.traits import TOP_LEVEL, Trait
from rules.mouseguard.wises import Wise

STARTING_NATURE = 3
TOP_STARTING_RATING = 6

_ON_THE_SHEET = {each.name for each in fields(Guard)}
# The choices that go onto the sheet as they are.
_COPIED = _ON_THE_SHEET.intersection(each.name for each in fields(Choices)) - {"age", "wises"}


def skill_ratings(choices: Choices) -> dict[str, int]:
    """A skill's first point makes it 2."""
    points = Counter(choices.points)
    for step in SKILL_PICKS:
        points.update(choices.picked(step))
    ratings = {key: points[key] + 1 for key in SKILLS if points[key] > 0}
    if RUNS in choices.answers and "fighter" in ratings:
        ratings["fighter"] -= 1
    return ratings


def trait_levels(choices: Choices) -> Counter[str]:
    return Counter(name for step in TRAIT_PICKS for name in choices.picked(step))


def ability_ratings(choices: Choices) -> dict[str, int]:
    grant = GRANTS[choices.rank]
    ratings = {
        Ability.NATURE: STARTING_NATURE,
        Ability.WILL: grant.will,
        Ability.HEALTH: grant.health,
        Ability.RESOURCES: grant.standing,
        Ability.CIRCLES: grant.standing + ("Extrovert" in trait_levels(choices)),
    }
    for key, question in QUESTIONS.items():
        if key in choices.answers:
            ratings[question.ability] += question.change
    return {key.value: min(max(value, 1), TOP_STARTING_RATING) for key, value in ratings.items()}


def build(choices: Choices) -> Guard:
    ratings = ability_ratings(choices) | skill_ratings(choices)
    traits = [Trait(name, min(level, TOP_LEVEL)) for name, level in trait_levels(choices).items()]
    return Guard(
        **{name: getattr(choices, name) for name in _COPIED},
        age=choices.age or GRANTS[choices.rank].youngest,
        ratings={key: Rating(min(value, TOP_RATING)) for key, value in ratings.items()},
        specialty=next((key for key in choices.picked("specialty") if key in SKILLS), ""),
        wises=tuple(Wise(name) for name in choices.wises[:MOST_WISES]),
        traits=tuple(traits[:MOST_TRAITS]),
    )
