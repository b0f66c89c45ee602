"""The questions that set a recruit's Nature, Resources and Circles."""

from dataclasses import dataclass

from rules.mouseguard.skills import Ability


@dataclass(frozen=True)
class Question:
    ability: Ability
    change: int
    words: str
    # The traits that a recruit who says yes cannot start with.
    bars: tuple[str, ...] = ()


# Whoever says yes to this starts with 1 less in Fighter.
RUNS = "runs"

QUESTIONS = {
    "hoards": Question(Ability.NATURE, 1, "I put things by for winter", ("Bold", "Generous")),
    RUNS: Question(Ability.NATURE, 1, "I would sooner run than fight"),
    "afraid": Question(Ability.NATURE, 1, "Owls and weasels frighten me", ("Fearless",)),
    "sideline": Question(Ability.RESOURCES, 1, "I keep up a trade on the side", ("Leader",)),
    "wealthy": Question(Ability.RESOURCES, 1, "My parents have a forge, an office, a shop or land"),
    "giving": Question(Ability.RESOURCES, -1, "I give freely"),
    "thrifty": Question(Ability.RESOURCES, 1, "I count every crumb", ("Generous",)),
    "indebted": Question(Ability.RESOURCES, -1, "Money slips through my paws, or I owe it"),
    "careful": Question(Ability.RESOURCES, 1, "I pack with care", ("Bold", "Fiery")),
    "friendly": Question(Ability.CIRCLES, 1, "I make friends easily", ("Bitter", "Jaded")),
    "kin": Question(Ability.CIRCLES, 1, "My parents are in the Guard, or my mentor is family"),
    "famous": Question(Ability.CIRCLES, 1, "I am famous"),
    "hated": Question(Ability.CIRCLES, -1, "I have powerful enemies"),
    "convicted": Question(Ability.CIRCLES, -1, "I have a criminal record"),
}
