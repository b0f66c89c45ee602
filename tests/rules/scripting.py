"""Dice that show what a test says, and no more."""

from contextlib import contextmanager

from rules.dice import TypedDice


@contextmanager
def scripted(*faces):
    """Fails if the code under test rolls more dice than these, or fewer."""
    dice = TypedDice(faces)
    yield dice
    assert dice.rolled == list(faces)
