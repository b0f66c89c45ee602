"""Dice that show what a test says, and no more."""

from contextlib import contextmanager

from hypothesis import HealthCheck, settings

from rules.dice import TypedDice


@contextmanager
def scripted(*faces):
    """Fails if the code under test rolls more dice than these, or fewer."""
    dice = TypedDice(faces)
    yield dice
    assert dice.rolled == list(faces)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
