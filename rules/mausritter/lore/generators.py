"""A generator makes a thing in parts, each of which can be rolled again or written by hand."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from rules.dice import Dice
from rules.mausritter.lore.variety import fresh
from rules.tables import Table

NAME = "name"


@dataclass(frozen=True)
class Result:
    """Other parts depend on `face`, its place in its table, so its words can change freely.

    What is the GM's `own` is rolled again only when the GM asks for that very part.
    """

    text: str
    face: int = 0
    own: bool = False


Results: TypeAlias = Mapping[str, Result]
Roller: TypeAlias = Callable[[Dice, Results], Result]


@dataclass(frozen=True)
class Part:
    """Keys are stored, so they are permanent."""

    key: str
    label: str
    roll: Roller
    follows: tuple[str, ...] = ()
    applies: Callable[[Results], bool] = lambda results: True
    # If it has these, the GM picks one and does not write it.
    options: Table[str] | None = None
    # It rolls no dice of its own, but comes from the parts that it follows.
    derived: bool = False

    def roll_beside(self, others: Results, dice: Dice, unlike: Collection[str]) -> Result:
        taken = {*unlike, *(other.text for other in others.values())}
        return fresh(lambda: self.roll(dice, others), lambda result: result.text in taken)


@dataclass(frozen=True)
class Generator:
    """Each part comes after those that it depends on."""

    parts: tuple[Part, ...]

    def part(self, key: str) -> Part:
        return next(part for part in self.parts if part.key == key)

    def roll(self, dice: Dice, given: Results) -> Results:
        return self._complete(given, dice)

    def reroll(self, results: Results, key: str, dice: Dice) -> Results:
        rest = {other: result for other, result in results.items() if other != key}
        return self._complete(rest, dice, unlike=[results[key].text])

    def choose(self, results: Results, key: str, choice: Result, dice: Dice) -> Results:
        changed = [key] if choice.face != results[key].face else []
        return self._complete({**results, key: choice}, dice, changed=changed)

    def _complete(
        self,
        results: Results,
        dice: Dice,
        *,
        changed: Collection[str] = (),
        unlike: Collection[str] = (),
    ) -> Results:
        """Roll what is missing or follows a change, and drop what no longer applies."""
        made, changed = dict(results), set(changed)
        for part in self.parts:
            if part.key in made and made[part.key].own:
                continue
            if not part.applies(made):
                made.pop(part.key, None)
            elif part.key not in made or changed.intersection(part.follows):
                made.pop(part.key, None)
                made[part.key] = part.roll_beside(made, dice, unlike)
                changed.add(part.key)
        return made


def reworded(results: Results, key: str, text: str) -> Results:
    return {**results, key: replace(results[key], text=text, own=True)}


def picked(options: Table[str], face: int) -> Result:
    return Result(options.at(face), face, own=True)


def on(table: Table[str]) -> Roller:
    def roll(dice: Dice, results: Results) -> Result:
        face = sum(table.throw(dice))
        return Result(table.at(face), face)

    return roll
