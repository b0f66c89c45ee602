"""A site's rooms and its encounter table, which both come from its theme."""

from itertools import count

from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.dice import RandomDice
from rules.mausritter.lore.encounters import SOURCES, met_in_a_room, site_encounters
from rules.mausritter.lore.generators import NAME, Results
from rules.mausritter.lore.lines import Listing
from rules.mausritter.lore.rooms import stock_room
from rules.outcomes import Refusal
from sheets.mausritter.gm.lore import tables
from sheets.mausritter.gm.lore.models import Lore, RollTable, Room

FIRST_ROOMS = 8
MOST_ROOMS = 40


def stock_site(action: Action, site: Lore) -> None:
    for _room in range(FIRST_ROOMS):
        add_room(action, site)
    give_encounters(action, site)


def give_encounters(action: Action, site: Lore) -> None:
    listing = Listing(site_encounters(RandomDice(), site.results))
    site.encounters = tables.add_table(action, RollTable.Kind.ENCOUNTERS, site.name, listing)
    action.save(site, site.thing)


def add_room(action: Action, site: Lore) -> Room:
    """It takes the lowest number that is free."""
    numbers = set(site.rooms.values_list("number", flat=True))
    if len(numbers) >= MOST_ROOMS:
        raise Refusal(_("A site has at most %(most)s rooms.") % {"most": MOST_ROOMS})
    room = Room(site=site, number=next(n for n in count(1) if n not in numbers))
    restock(action, room)
    return room


def restock(action: Action, room: Room) -> None:
    taken = set(room.site.rooms.values_list("feature", flat=True))
    contents = stock_room(RandomDice(), room.site.results, taken)
    room.type, room.feature, room.creature, room.treasure = contents
    room.edited = False
    action.save(room, room.site.thing)


def restock_untouched(action: Action, site: Lore) -> None:
    for room in site.rooms.filter(edited=False, explored=False):
        restock(action, room)


def follow_theme(action: Action, site: Lore, before: Results) -> None:
    """New denizens move in, except where the GM has written or the party has been."""
    theme, table = site.results, site.encounters
    moved_in = any(theme.get(key) != before.get(key) for key in SOURCES.values())
    if moved_in:
        for room in site.rooms.filter(edited=False, explored=False).exclude(creature=""):
            room.creature = met_in_a_room(RandomDice(), theme)
            action.save(room, site.thing)
    if table is None:
        return
    if moved_in and not table.edited:
        table.listing = Listing(site_encounters(RandomDice(), theme))
    if table.name == before[NAME].text:
        table.name = site.name
    action.save(table, table.thing)
