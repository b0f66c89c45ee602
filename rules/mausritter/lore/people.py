"""A non-player mouse. Its place in the world decides what it pays for a service."""

from rules.dice import Dice
from rules.mausritter.looks import BIRTHSIGNS, DISPOSITIONS, roll_name
from rules.mausritter.lore.generators import NAME, Generator, Part, Result, Results, on
from rules.mausritter.lore.traits import APPEARANCES, QUIRKS, TIES, WANTS
from rules.tables import Table

POSITIONS = Table(
    "Social position",
    1,
    6,
    {
        (1, 1): "Poor",
        (2, 3): "Common",
        (4, 4): "Burghermouse",
        (5, 5): "Guildmouse",
        (6, 6): "Noblemouse",
    },
)

# Face for face with the positions: the sides of a die, and the pips for each spot on it.
PAYMENTS = Table.of("Payment", (6, 1), (6, 10), (6, 10), (6, 50), (4, 100), (4, 1000))

SIGNS = Table.of("Birthsign", *(f"{name}: {DISPOSITIONS[key]}" for key, name in BIRTHSIGNS.items()))


def _payment(dice: Dice, results: Results) -> Result:
    sides, pips = PAYMENTS.at(results["position"].face)
    return Result(f"{dice.one(sides, PAYMENTS.title) * pips:,}p for a service")


PERSON = Generator(
    (
        Part("position", "Position", on(POSITIONS), options=POSITIONS),
        Part("payment", "Pays", _payment, follows=("position",)),
        Part("appearance", "Appearance", on(APPEARANCES)),
        Part("quirk", "Quirk", on(QUIRKS)),
        Part("wants", "Wants", on(WANTS)),
        Part("birthsign", "Birthsign", on(SIGNS)),
        Part("tie", "Tie to another mouse", on(TIES)),
        Part(NAME, "Name", lambda dice, _: Result(roll_name(dice))),
    )
)
