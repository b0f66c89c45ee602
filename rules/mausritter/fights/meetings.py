"""The creatures of the bestiary that Wainscot's own encounter tables name."""

from typing import NamedTuple


class Meeting(NamedTuple):
    """A key of the bestiary, and how many: a number, or dice."""

    creature: str
    number: str = "1"


MEETINGS = {
    "A wild-eyed mouse": Meeting("mouse"),
    "d4 ragged mice": Meeting("mouse", "d4"),
    "d6 starving mice": Meeting("mouse", "d6"),
    "A mouse who glows faintly": Meeting("mouse"),
    "d4 mice with moth wings": Meeting("mouse", "d4"),
    "Two mice who share one voice": Meeting("mouse", "2"),
    "d4 mice in the cat’s livery": Meeting("mouse", "d4"),
    "d4 foraging mice": Meeting("mouse", "d4"),
    "d4 mice of the local watch": Meeting("mouse", "d4"),
    "A rat lookout": Meeting("rat"),
    "d4 rat cutpurses": Meeting("rat", "d4"),
    "d6 rat bruisers": Meeting("rat", "d6"),
    "d6 rat footpads": Meeting("rat", "d6"),
    "The cat’s rat steward": Meeting("rat"),
    "A huge white rat with a wire in its skull": Meeting("rat"),
    "A pale ghost": Meeting("ghost"),
    "A wailing shade": Meeting("ghost"),
    "The crowned ghost of a queen": Meeting("ghost"),
    "The ghost of a drowned traveller": Meeting("ghost"),
    "A faerie scout": Meeting("faerie"),
    "d4 faerie archers": Meeting("faerie", "d4"),
    "A faerie captain on a moth": Meeting("faerie"),
    "A faerie knight in a mask of leaves": Meeting("faerie"),
    "d6 faeries in their finery": Meeting("faerie", "d6"),
    "The snake": Meeting("snake"),
    "A grass snake": Meeting("snake"),
    "The cat lord itself": Meeting("cat"),
    "A cat lord, far from home": Meeting("cat"),
    "A centipede": Meeting("centipede"),
    "A young frog knight": Meeting("frog"),
    "A hunting spider": Meeting("spider"),
    "Two crows": Meeting("crow", "2"),
    "An owl sorcerer": Meeting("owl"),
}


def meeting_in(entry: str) -> Meeting | None:
    """Only an entry that still starts as Wainscot wrote it is recognised. Nothing is guessed."""
    return next((met for who, met in MEETINGS.items() if entry.startswith(f"{who}, ")), None)
