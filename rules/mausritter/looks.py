"""Name, birthsign, coat and physical detail. Each table is in the order of its dice."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.mausritter.names import FAMILY_NAMES, GIVEN_NAMES


def _keyed(*labels: str) -> dict[str, str]:
    return {label.lower().replace(" ", "-"): label for label in labels}


BIRTHSIGNS = _keyed("Star", "Wheel", "Acorn", "Storm", "Moon", "Mother")
DISPOSITIONS = {
    "star": "brave / reckless",
    "wheel": "industrious / unimaginative",
    "acorn": "inquisitive / stubborn",
    "storm": "generous / wrathful",
    "moon": "wise / mysterious",
    "mother": "nurturing / worrying",
}
COLOURS = _keyed("Chocolate", "Black", "White", "Tan", "Grey", "Blue")
PATTERNS = _keyed("Solid", "Brindle", "Patchy", "Banded", "Marbled", "Flecked")
# fmt: off
DETAILS = _keyed(
    "Scarred body", "Corpulent body", "Skeletal body", "Willowy body", "Tiny body", "Massive body",
    "War paint", "Foreign clothes", "Elegant clothes", "Patched clothes", "Fashionable clothes",
    "Unwashed clothes",
    "Missing ear", "Lumpy face", "Beautiful face", "Round face", "Delicate face", "Elongated face",
    "Groomed fur", "Dreadlocks", "Dyed fur", "Shaved fur", "Frizzy fur", "Silky fur",
    "Night black eyes", "Eye patch", "Blood red eyes", "Wise eyes", "Sharp eyes", "Luminous eyes",
    "Cropped tail", "Whip-like tail", "Tufted tail", "Stubby tail", "Prehensile tail", "Curly tail",
)
# fmt: on


@dataclass(frozen=True)
class Looks:
    birthsign: str
    colour: str
    pattern: str
    detail: str


def roll_looks(dice: Dice) -> Looks:
    return Looks(
        _pick(tuple(BIRTHSIGNS), dice, "Birthsign"),
        _pick(tuple(COLOURS), dice, "Coat colour"),
        _pick(tuple(PATTERNS), dice, "Coat pattern"),
        _pick(tuple(DETAILS), dice, "Detail"),
    )


def roll_given_name(dice: Dice) -> str:
    return _pick(GIVEN_NAMES, dice, "Name")


def roll_name(dice: Dice) -> str:
    return f"{roll_given_name(dice)} {_pick(FAMILY_NAMES, dice, 'Family name')}"


def _pick(table: tuple[str, ...], dice: Dice, purpose: str) -> str:
    return table[dice.one(len(table), purpose) - 1]
