from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign, Tracked
from rules.mausritter.hexcrawl.contents import Contents
from rules.mausritter.hexcrawl.grid import Spot
from rules.mausritter.hexcrawl.terrain import Terrain
from sheets.mausritter.gm.lore.models import Lore, RollTable
from sheets.mausritter.rows import Columns

LANDMARK_LENGTH = 60
TEXT_LENGTH = 2000
TERRAIN_NAMES = {
    Terrain.COUNTRYSIDE.value: _("Countryside"),
    Terrain.FOREST.value: _("Forest"),
    Terrain.RIVER.value: _("River"),
    Terrain.TOWN.value: _("Human town"),
    Terrain.BLANK.value: _("Uncharted"),
}


class Hex(Tracked):
    """One mile of a campaign's map. The map itself has no row."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    column = models.SmallIntegerField()
    row = models.SmallIntegerField()
    revealed = models.BooleanField(default=False)
    has_party = models.BooleanField(default=False)

    # The players see these once it is revealed.
    terrain = models.CharField(max_length=12, choices=TERRAIN_NAMES, default=Terrain.BLANK.value)
    difficult = models.BooleanField(default=False)
    landmark = models.CharField(max_length=LANDMARK_LENGTH, blank=True)
    note = models.TextField(blank=True)

    # They never see these.
    detail = models.TextField(blank=True)
    secret = models.TextField(blank=True)
    # Unconstrained, so that undoing its table's deletion restores the link. Read `table` instead.
    encounters = models.ForeignKey(
        RollTable, models.DO_NOTHING, null=True, blank=True, db_constraint=False, related_name="+"
    )

    class Meta:
        verbose_name_plural = "hexes"
        constraints = [
            models.UniqueConstraint(fields=["campaign", "column", "row"], name="one_hex_a_spot"),
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(has_party=True), name="party_in_one_hex"
            ),
        ]

    def __str__(self) -> str:
        return self.label

    @property
    def spot(self) -> Spot:
        return Spot(self.column, self.row)

    @property
    def label(self) -> str:
        return self.spot.label

    @property
    def thing(self) -> str:
        """Named for its spot, so that undo cannot bring a hex back where another now lies."""
        return f"hex:{self.campaign_id}:{self.label}"

    @property
    def note_thing(self) -> str:
        """A separate thing, so that the GM's secret changes never block a player's Undo."""
        return f"{self.thing}:note"

    @property
    def contents(self) -> Contents:
        return _CONTENTS.read(self)

    @contents.setter
    def contents(self, contents: Contents) -> None:
        _CONTENTS.write(self, contents)

    @property
    def table(self) -> RollTable | None:
        return encounter_tables(self.campaign_id).filter(pk=self.encounters_id or 0).first()

    @property
    def pins(self) -> models.QuerySet[Lore]:
        here = Lore.objects.filter(campaign=self.campaign_id, column=self.column, row=self.row)
        return here.order_by("pk")

    @property
    def known_settlement(self) -> Lore | None:
        return self.pins.filter(kind=Lore.Kind.SETTLEMENT, known=True).first()

    @property
    def name(self) -> str:
        """Made only of what the players may see once the hex is revealed."""
        blank = self.terrain == Terrain.BLANK
        land = _("Hex %(label)s") % {"label": self.label} if blank else self.get_terrain_display()
        return str(self.known_settlement or self.landmark or land)

    @property
    def outdoors(self) -> str:
        """The name of the land itself, outside any settlement there."""
        return self.landmark or self.name


_CONTENTS = Columns(Contents, Hex)


def hexes(campaign: Campaign) -> models.QuerySet[Hex]:
    """Hidden ones too. Pages and files get the `visible_hexes`."""
    return Hex.objects.filter(campaign=campaign)


def visible_hexes(campaign: Campaign, *, for_gm: bool) -> models.QuerySet[Hex]:
    """To a player, a hidden hex is the same as no hex at all."""
    return hexes(campaign) if for_gm else hexes(campaign).filter(revealed=True)


def encounter_tables(campaign_id: int) -> models.QuerySet[RollTable]:
    tables = RollTable.objects.filter(campaign=campaign_id, kind=RollTable.Kind.ENCOUNTERS)
    return tables.order_by("name")


def hex_under(lore: Lore) -> Hex | None:
    if lore.column is None or lore.row is None:
        return None
    return Hex.objects.filter(campaign=lore.campaign_id, column=lore.column, row=lore.row).first()
