"""A mouse with something in every corner of its sheet."""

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


def add_busy_mouse(table, player, name):
    return table.add_mouse(player, name, BUSY, level=2, xp=3000, pips=312, follower={}, HP=(4, 7))
