"""A d6 table of rumours. Where an entry stands decides how far it can be trusted."""

from collections.abc import Sequence
from enum import StrEnum

from rules.dice import Dice
from rules.mausritter.lore.place_names import roll_place_name
from rules.mausritter.lore.variety import unused
from rules.tables import Table


class Truth(StrEnum):
    TRUE = "true"
    PARTLY = "partly"
    FALSE = "false"


TRUTHS = Table("Truth", 1, 6, {(1, 3): Truth.TRUE, (4, 5): Truth.PARTLY, (6, 6): Truth.FALSE})

# Each ends in the name of a place.
TALES = Table.of(
    "Rumour",
    "Rats are taking a toll on the road to",
    "Coins that nobody has seen before are changing paws in",
    "Lights move under the old stump near",
    "An owl has been asking, by name, after the mice of",
    "A whole wheel of cheese fell off a cart outside",
    "The well has begun to whisper at",
    "A cat in a crown has been seen at",
    "Since the last moon there has been no letter from",
    "A knight’s sword lies in the pond at",
    "The bees are hiring spears near",
    "Humans have set shining boxes in the hedge by",
    "A child whom the faeries took has come back, no older, to",
    "There is a spell carved under the bridge at",
    "A bandit has run off with the heir of",
    "A snake has shed its skin within sight of",
    "Diggers broke into a hall full of statues beneath",
    "The frogs mean to dam the brook above",
    "A dying pedlar buried her pips a stone’s throw from",
    "Whenever someone is about to vanish, bats gather over",
    "A discreet thief would be well paid by the reeve of",
)


def roll_rumour(dice: Dice, places: Sequence[str], others: Sequence[str]) -> str:
    """It is about one of these places, or if there are none, about one that it makes up."""
    place = Table.of("Place", *places).roll(dice) if places else roll_place_name(dice)
    return f"{unused(TALES, dice, others)} {place}"


def roll_rumours(dice: Dice, places: Sequence[str] = ()) -> list[str]:
    entries: list[str] = []
    for _ in TRUTHS.totals:
        entries.append(roll_rumour(dice, places, entries))
    return entries
