"""An adventure seed, read across one row or rolled for each column."""

from collections.abc import Callable

from rules.dice import Dice
from rules.mausritter.lore.generators import NAME, Generator, Part, Result, Results, Roller
from rules.mausritter.lore.seed_table import SEEDS, Seed

_TITLE_LENGTH = 80


def read_across(dice: Dice) -> Results:
    return {key: Result(text) for key, text in _row(dice)._asdict().items()}


def _row(dice: Dice) -> Seed:
    return SEEDS.roll(dice).roll(dice)


def _column(read: Callable[[Seed], str]) -> Roller:
    return lambda dice, _: Result(read(_row(dice)))


def _title(dice: Dice, results: Results) -> Result:
    who, problem = results["creature"].text, results["problem"].text
    return Result(f"{who} {problem[0].lower()}{problem[1:]}"[:_TITLE_LENGTH])


SEED = Generator(
    (
        Part("creature", "Who", _column(lambda seed: seed.creature)),
        Part("problem", "Problem", _column(lambda seed: seed.problem)),
        Part("complication", "Complication", _column(lambda seed: seed.complication)),
        Part(NAME, "Name", _title, follows=("creature", "problem"), derived=True),
    )
)
