"""What of Mausritter's waits in Recently deleted, and how each fits back in."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from django.utils.translation import gettext_lazy

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.registry import Deletable, Feature, Reaction
from sheets.mausritter.gm.base import check_below_limit
from sheets.mausritter.gm.fights.bestiary import MOST_CREATURES, CreatureDeleted
from sheets.mausritter.gm.fights.models import OwnCreature
from sheets.mausritter.gm.hexmap.models import hex_under
from sheets.mausritter.gm.hoards.models import Find, Hoard
from sheets.mausritter.gm.hoards.preparing import FindRemoved, HoardDeleted
from sheets.mausritter.gm.hoards.store import MOST_FINDS, MOST_HOARDS
from sheets.mausritter.gm.lore.models import Lore, RollTable, Room
from sheets.mausritter.gm.lore.sites import RoomRemoved
from sheets.mausritter.gm.lore.stocking import MOST_ROOMS
from sheets.mausritter.gm.lore.tables import MOST_TABLES, RollTableDeleted
from sheets.mausritter.gm.lore.writing import MOST_LORE, LoreDeleted


def _one_of_at_most(most: int) -> Callable[[Action, Any], None]:
    return lambda action, row: check_below_limit(
        type(row).objects.filter(campaign=action.campaign), most
    )


def _fit_lore(action: Action, lore: Lore) -> None:
    _one_of_at_most(MOST_LORE)(action, lore)
    if hex := hex_under(lore):
        action.touch(hex.thing)
    else:
        lore.column = lore.row = None
    if lore.encounters:
        action.touch(lore.encounters.thing)


def _fit_room(action: Action, room: Room) -> None:
    check_below_limit(room.site.rooms.all(), MOST_ROOMS)
    taken = set(room.site.rooms.values_list("number", flat=True))
    if room.number in taken:
        room.number = next(number for number in count(1) if number not in taken)


def _fit_lone_table(action: Action, table: RollTable) -> None:
    check_below_limit(RollTable.objects.filter(campaign=action.campaign, places=None), MOST_TABLES)


def _fit_find(action: Action, find: Find) -> None:
    check_below_limit(find.hoard.finds.exclude(count=0), MOST_FINDS + (not find.count))


_FITTERS: recently_deleted.Fitters = {
    Lore: _fit_lore,
    Room: _fit_room,
    # A site's own table does not count towards the limit.
    RollTable: lambda action, table: None,
    Hoard: _one_of_at_most(MOST_HOARDS),
    Find: _fit_find,
    OwnCreature: _one_of_at_most(MOST_CREATURES),
}
_put_back = partial(recently_deleted.put_rows_back, _FITTERS)
_put_table_back = partial(recently_deleted.put_rows_back, {**_FITTERS, RollTable: _fit_lone_table})


def _keep(sort: str, name: str) -> Reaction:
    """`name` is a pattern to be filled from the event's facts."""
    return lambda action, told: recently_deleted.keep_rows(action, sort, name % told.facts)


FEATURE = Feature(
    reactions={
        LoreDeleted: _keep("lore.lore", "%(name)s"),
        RoomRemoved: _keep("lore.room", "%(site)s %(number)s"),
        RollTableDeleted: _keep("lore.rolltable", "%(name)s"),
        HoardDeleted: _keep("hoards.hoard", "%(name)s"),
        FindRemoved: _keep("hoards.find", "%(find)s"),
        CreatureDeleted: _keep("fights.owncreature", "%(name)s"),
    },
    deletables={
        "lore.lore": Deletable(gettext_lazy("Place or person"), _put_back),
        "lore.room": Deletable(gettext_lazy("Room"), _put_back),
        "lore.rolltable": Deletable(gettext_lazy("Table"), _put_table_back, typed_in=True),
        "hoards.hoard": Deletable(gettext_lazy("Hoard"), _put_back),
        "hoards.find": Deletable(gettext_lazy("Find"), _put_back),
        "fights.owncreature": Deletable(gettext_lazy("Creature"), _put_back, typed_in=True),
    },
)
