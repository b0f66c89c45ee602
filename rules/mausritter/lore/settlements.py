"""A settlement. Its size decides who governs it, and how much there is in it."""

from collections.abc import Callable
from enum import IntEnum

from rules.dice import Dice
from rules.mausritter.lore.generators import NAME, Generator, Part, Result, Results, on
from rules.mausritter.lore.place_names import DISHES, roll_place_name, roll_tavern_name
from rules.mausritter.lore.settlement_life import CUSTOMS, FEATURES, HAPPENINGS, TRADES
from rules.tables import Table


class Size(IntEnum):
    FARM = 1
    CROSSROADS = 2
    HAMLET = 3
    VILLAGE = 4
    TOWN = 5
    CITY = 6


SIZES = Table.of(
    "Size",
    "Farm or manor of 1–3 families",
    "Crossroads of 3–5 families",
    "Hamlet of 50–150 mice",
    "Village of 150–300 mice",
    "Town of 300–1,000 mice",
    "City of over 1,000 mice",
)


# Read at d6 + size, which has the range of 2d6.
GOVERNANCE = Table(
    "Governance",
    2,
    6,
    {
        (2, 3): "The oldest mice have the last word",
        (4, 5): "A knight or petty lord keeps order",
        (6, 7): "The guilds settle things round a table",
        (8, 9): "It bows to no lord: its burghermice sit in council",
        (10, 11): "A high-born noblemouse keeps house here",
        (12, 12): "A baron rules the country round from here",
    },
)


def _size(dice: Dice, results: Results) -> Result:
    face = min(dice.roll(2, SIZES.sides, SIZES.title))
    return Result(SIZES.at(face), face)


def _governance(dice: Dice, results: Results) -> Result:
    total = dice.one(6, GOVERNANCE.title) + results["size"].face
    return Result(GOVERNANCE.at(total), total)


def _at_least(size: Size) -> Callable[[Results], bool]:
    return lambda results: results["size"].face >= size


SETTLEMENT = Generator(
    (
        Part("size", "Size", _size, options=SIZES),
        Part("governance", "Governance", _governance, follows=("size",)),
        Part("customs", "Customs", on(CUSTOMS)),
        Part("feature", "Feature", on(FEATURES)),
        Part("second-feature", "Second feature", on(FEATURES), applies=_at_least(Size.CITY)),
        Part("trade", "Trade", on(TRADES)),
        Part("second-trade", "Second trade", on(TRADES), applies=_at_least(Size.TOWN)),
        Part("event", "On arrival", on(HAPPENINGS)),
        Part(
            "tavern",
            "Tavern",
            lambda dice, _: Result(roll_tavern_name(dice)),
            applies=_at_least(Size.HAMLET),
        ),
        Part("dish", "Speciality", on(DISHES), applies=_at_least(Size.HAMLET)),
        Part(NAME, "Name", lambda dice, _: Result(roll_place_name(dice))),
    )
)
