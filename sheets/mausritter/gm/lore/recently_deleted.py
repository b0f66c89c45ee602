"""Places, rooms and tables wait in Recently deleted, and are fitted back in together."""

from functools import partial
from itertools import count

from django.utils.translation import gettext_lazy as _

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.recently_deleted import check_below_limit
from campaigns.registry import Deletable, Feature
from sheets.mausritter.gm.hexmap.models import hex_under
from sheets.mausritter.gm.lore.models import Lore, RollTable, Room
from sheets.mausritter.gm.lore.sites import RoomRemoved
from sheets.mausritter.gm.lore.stocking import MOST_ROOMS
from sheets.mausritter.gm.lore.tables import MOST_TABLES, RollTableDeleted
from sheets.mausritter.gm.lore.writing import MOST_LORE, LoreDeleted


def _fit_lore(action: Action, lore: Lore) -> None:
    check_below_limit(Lore.objects.filter(campaign=action.campaign), MOST_LORE)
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


_FITTERS: recently_deleted.Fitters = {
    Lore: _fit_lore,
    Room: _fit_room,
    # A site's own table does not count towards the limit.
    RollTable: lambda action, table: None,
}
_put_back = partial(recently_deleted.put_rows_back, _FITTERS)
_put_table_back = partial(recently_deleted.put_rows_back, {**_FITTERS, RollTable: _fit_lone_table})


def _copy_lore(action: Action, deleted: LoreDeleted) -> None:
    recently_deleted.save_copy_of_rows(action, "lore.lore", deleted.name)


def _copy_room(action: Action, removed: RoomRemoved) -> None:
    recently_deleted.save_copy_of_rows(action, "lore.room", f"{removed.site} {removed.number}")


def _copy_table(action: Action, deleted: RollTableDeleted) -> None:
    recently_deleted.save_copy_of_rows(action, "lore.rolltable", deleted.name)


FEATURE = Feature(
    reactions={LoreDeleted: _copy_lore, RoomRemoved: _copy_room, RollTableDeleted: _copy_table},
    deletables={
        "lore.lore": Deletable(_("Place or person"), _put_back),
        "lore.room": Deletable(_("Room"), _put_back),
        "lore.rolltable": Deletable(_("Table"), _put_table_back, typed_in=True),
    },
)
