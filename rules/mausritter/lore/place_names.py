"""Names for settlements and their taverns."""

from rules.dice import Dice
from rules.tables import Table

# fmt: off
STARTS_A = Table.of(
    "Start of the name",
    "Oaks", "Berry", "Willow", "Stump", "Pine", "Moon",
    "Green", "Black", "Stone", "Hill", "Fig", "Apple",
)
STARTS_B = Table.of(
    "Start of the name",
    "Swamp", "Owl", "Fox", "Acorn", "Copper", "Robber",
    "Colby", "Drain", "Rose", "Copper", "Friend", "Trunk",
)
ENDS_A = Table.of(
    "End of the name",
    "thorpe", "ville", "mill", "dale", "grove", "town",
    "vale", "seed", "ashe", "bush", "stitch", "shine",
)
ENDS_B = Table.of(
    "End of the name",
    "stand", "hill", "tower", "farm", "bridge", "gate",
    "creek", "pond", "nest", "ford", "grave", "burn",
)
SIGN_WORDS = Table.of(
    "Tavern sign",
    "White", "Green", "Black", "Red", "Silver", "Crooked",
    "Friendly", "Hidden", "Wily", "Glass", "Thorny", "Broken",
)
SIGN_THINGS = Table.of(
    "Tavern sign",
    "Beetle", "Fox", "Wedge", "Kernel", "Rat", "Cheese",
    "Eagle", "Worm", "Bee", "Lantern", "Rose", "Knight",
)
# fmt: on

DISHES = Table.of(
    "Speciality",
    "Carrot, roasted with pepper and clove",
    "A steaming bowl of worm soup",
    "Bramble tart",
    "A cheese old enough to bite back",
    "Hot pearl barley, by the ladle",
    "A slab of minnow from the river",
    "Apple, soft from the embers",
    "Cricket drumsticks in breadcrumbs",
    "A warm loaf, dripping with butter",
    "Chips off a human’s boiled sweet",
    "Seeds toasted in honey",
    "Toadstool hotpot",
)


def roll_place_name(dice: Dice) -> str:
    start = (STARTS_A, STARTS_B)[dice.one(2, "Column") - 1].roll(dice)
    end = (ENDS_A, ENDS_B)[dice.one(2, "Column") - 1].roll(dice)
    if start.lower() == end:
        return f"{start}top"
    # Oakstand, not Oaksstand.
    return start.removesuffix(end[0]) + end


def roll_tavern_name(dice: Dice) -> str:
    return f"The {SIGN_WORDS.roll(dice)} {SIGN_THINGS.roll(dice)}"
