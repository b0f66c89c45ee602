"""Making, rolling up and deleting the GM's tables."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.models import Campaign
from rules.dice import RandomDice
from rules.mausritter.lore.encounters import (
    RARITIES,
    met_in_a_site,
    met_in_the_wild,
    wild_encounters,
)
from rules.mausritter.lore.lines import Listing
from rules.mausritter.lore.rumours import roll_rumour, roll_rumours
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.lore.models import Lore, RollTable

MOST_TABLES = 50


@dataclass(frozen=True)
class RollTableMade(Event):
    kind = "roll_table_made"

    name: str


def start_table(action: Action, kind: str, name: str, listing: Listing) -> RollTable:
    """One that belongs to no site. Only these count towards the limit."""
    if RollTable.objects.filter(campaign=action.campaign, places=None).count() >= MOST_TABLES:
        limit = _("A campaign keeps at most %(most)s tables. Delete one first.")
        raise Refusal(limit % {"most": MOST_TABLES})
    action.log(*in_secret(RollTableMade(name=name)))
    return add_table(action, kind, name, listing)


def roll_starter(action: Action, kind: str) -> RollTable:
    if kind == RollTable.Kind.RUMOURS:
        rumours = roll_rumours(RandomDice(), _settlements(action.campaign))
        return start_table(action, kind, _("Rumours"), Listing(rumours))
    return start_table(action, kind, _("The wild"), Listing(wild_encounters(RandomDice())))


def add_table(action: Action, kind: str, name: str, listing: Listing) -> RollTable:
    table = RollTable(campaign=action.campaign, kind=kind, name=name)
    table.listing = listing
    action.save(table)
    action.touch(table.thing)
    return table


def is_classic(table: RollTable) -> bool:
    """Whether it has the book's shape, in which each face has a meaning."""
    return table.kind != RollTable.Kind.OTHER and table.listing.totals == RARITIES.totals


def roll_entry(table: RollTable, face: int) -> str:
    """Something new for one face of a classic table."""
    if table.kind == RollTable.Kind.RUMOURS:
        return roll_rumour(RandomDice(), _settlements(table.campaign), table.entries)
    if site := table.places.first():
        return met_in_a_site(RandomDice(), site.results, face, table.entries)
    return met_in_the_wild(RandomDice(), face, table.entries)


def delete_table(action: Action, table: RollTable) -> None:
    for place in table.places.all():
        place.encounters = None
        action.save(place, place.thing)
    action.delete(table, table.thing)


def _settlements(campaign: Campaign) -> list[str]:
    settlements = Lore.objects.filter(campaign=campaign, kind=Lore.Kind.SETTLEMENT)
    return list(settlements.order_by("pk").values_list("name", flat=True))
