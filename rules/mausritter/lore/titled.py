"""Entries that lend a word or two to the name of what is rolled."""

from typing import NamedTuple

from rules.dice import Dice
from rules.mausritter.lore.generators import Result, Results, Roller
from rules.tables import Table


class Titled(NamedTuple):
    title: str
    text: str


def on_titled(table: Table[Titled]) -> Roller:
    def roll(dice: Dice, results: Results) -> Result:
        face = sum(table.throw(dice))
        return Result(table.at(face).text, face)

    return roll
