"""A marker in every kind of secret that a GM can keep."""

from campaigns.journal.models import Page
from sheets.models import Character
from world.mausritter.clock.models import Clock
from world.mausritter.factions.models import Faction, Goal
from world.mausritter.fights.models import Fight, Foe, OwnCreature
from world.mausritter.hexmap.models import Hex
from world.mausritter.hoards.models import Find, Hoard
from world.mausritter.lore.models import Lore, RollTable, Room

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
