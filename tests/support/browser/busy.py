"""A mouse with something in every corner of its sheet."""

from tests.support.mausritter.factories import MouseFactory

BUSY = {
    "main-paw": "needle",
    "body-1": "torches **",
    "off-paw": "light-armour",
    "pack-1": "spear",
    "pack-2": "spell-be-understood",
    "pack-3": "injured",
    "pack-5": "hungry",
    "pack-6": "purse",
    "overflow": "exhausted",
    "grit": "drained",
}


class BusyMouseFactory(MouseFactory):
    places = BUSY
    level = 2
    xp = 3000
    pips = 312
    HP = (4, 7)
    follower = {}
