"""A marker in every kind of secret that a GM can keep."""

import re

from campaigns.journal.models import Page
from sheets.mausritter.gm.clock.models import Clock
from sheets.mausritter.gm.factions.models import Faction, Goal
from sheets.mausritter.gm.fights.models import Fight, Foe, OwnCreature
from sheets.mausritter.gm.hexmap.models import Hex
from sheets.mausritter.gm.hoards.models import Find, Hoard
from sheets.mausritter.gm.lore.models import Lore, RollTable, Room
from sheets.models import Character

MARK = "xyzzy"


def plant(campaign, ending=""):
    """Returns the markers. Each names its column, so that a failure says what leaked."""
    planted = []

    def mark(rows, *columns, shape=lambda marker: marker):
        for column in columns:
            planted.append(marker := f"{MARK}-{rows.model.__name__}-{column}{ending}")
            assert rows.update(**{column: shape(marker)}), f"no row to hold {marker}"

    def listed(marker):
        return [marker] * 6

    mark(Character.objects.filter(leader=None, campaign=campaign), "private_notes")
    mark(Page.objects.filter(secret=True), "title", "text")
    mark(Clock.objects, "stirring", shape=lambda it: {"omen": True, "what": it, "o_clock": None})
    mark(Faction.objects, "name", "note")
    mark(Faction.objects, "resources", shape=lambda marker: [marker])
    mark(Goal.objects, "name")
    mark(Fight.objects, "reaction")
    mark(Foe.objects, "wants", "note", "variant")
    mark(OwnCreature.objects, "name", "wants")
    mark(Hex.objects, "detail", "secret")
    mark(Hex.objects.filter(revealed=False), "landmark", "note")
    mark(Hoard.objects.filter(revealed=False), "name")
    mark(Find.objects.filter(hoard__revealed=False), "name", "note")
    mark(Lore.objects.filter(known=False), "name", "notes")
    mark(Room.objects, "feature", "creature")
    mark(RollTable.objects, "name")
    mark(RollTable.objects, "entries", shape=listed)
    return planted


def markers(text):
    return set(re.findall(rf"{MARK}-(\w+-[a-z_]+)", text))
