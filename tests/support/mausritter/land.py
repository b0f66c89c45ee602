from rules.mausritter.hexcrawl.grid import labelled
from sheets.mausritter.gm.hexmap.models import hexes
from sheets.mausritter.gm.lore.models import Lore, RollTable
from tests.support.stored import last_entry


class Land:
    """A table's map, begun blank, with the party in 5050."""

    def __init__(self, table):
        self.table = table
        table.gm.post("mausritter:map-begin", table.slug, blank="on")

    @property
    def hexes(self):
        return hexes(self.table.campaign)

    def __getitem__(self, label):
        return self.hexes.get(**labelled(label)._asdict())

    def set(self, label, **columns):
        self.hexes.filter(**labelled(label)._asdict()).update(**columns)

    def pin(self, label, kind, name, **columns):
        spot = labelled(label)._asdict()
        return Lore.objects.create(
            campaign=self.table.campaign, kind=kind, name=name, **spot, **columns
        )

    def encounters(self, name):
        return RollTable.objects.create(
            campaign=self.table.campaign, kind="encounters", name=name, entries=["A wasp"]
        )

    def do(self, verb, label, *args, **data):
        return self.table.gm.post(f"mausritter:hex-{verb}", self.table.slug, label, *args, **data)

    def undo(self, entry=None):
        return self.table.gm.post("undo", self.table.slug, (entry or last_entry()).pk)

    def panel(self, person, label):
        return person.get("mausritter:hex", self.table.slug, label)

    def drawing(self, person):
        """The live regions, without the log."""
        return person.catch_up(self.table.slug, "maphead", "map").text.split("<ol data-log")[0]
