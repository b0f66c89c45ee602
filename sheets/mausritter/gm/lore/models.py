from dataclasses import asdict

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LENGTH, Campaign, Tracked
from campaigns.notes import Noted
from rules.mausritter.lore.generators import NAME, Result, Results
from rules.mausritter.lore.lines import Listing

PART_LENGTH = 300
ROOM_LENGTH = 1000


class RollTable(Tracked):
    """Rumours, encounters or anything else, with an entry for each total of its dice."""

    class Kind(models.TextChoices):
        ENCOUNTERS = "encounters", _("Encounters")
        RUMOURS = "rumours", _("Rumours")
        OTHER = "other", _("Anything else")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    name = models.CharField(max_length=NAME_LENGTH)
    entries = models.JSONField(default=list)
    dice = models.PositiveSmallIntegerField(default=1)
    # Once the GM has written in a site's table, it stops following the site's inhabitants.
    edited = models.BooleanField(default=False)
    last_face = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return self.name

    @property
    def thing(self) -> str:
        return f"roll-table:{self.pk}"

    @property
    def listing(self) -> Listing:
        return Listing(self.entries, self.dice)

    @listing.setter
    def listing(self, listing: Listing) -> None:
        if listing != self.listing:
            self.entries, self.dice, self.last_face = list(listing.entries), listing.dice, 0


class Lore(Tracked, Noted):
    """A place, a person or a seed of adventure, perhaps pinned to a hex."""

    class Kind(models.TextChoices):
        SETTLEMENT = "settlement", _("Settlement")
        SITE = "site", _("Adventure site")
        PERSON = "person", _("Non-player mouse")
        SEED = "seed", _("Adventure seed")
        HOOK = "hook", _("Hook")
        EVENT = "event", _("Seasonal event")

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    name = models.CharField(max_length=NAME_LENGTH)
    renamed = models.BooleanField(default=False)
    # Every `Result` but the name, by the key of its part.
    parts = models.JSONField(default=dict)
    notes = models.TextField(blank=True)
    column = models.SmallIntegerField(null=True, blank=True)
    row = models.SmallIntegerField(null=True, blank=True)
    # Whether the players see its name on the map.
    known = models.BooleanField(default=False)
    encounters = models.ForeignKey(
        RollTable, models.SET_NULL, null=True, blank=True, related_name="places"
    )

    class Meta:
        verbose_name_plural = "lore"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("mausritter:lore", args=[self.campaign.slug, self.pk])

    @property
    def thing(self) -> str:
        return f"lore:{self.pk}"

    @property
    def origin(self) -> str:
        """A thing that only the entry which rolled it up touches."""
        return f"lore-origin:{self.pk}"

    @property
    def results(self) -> Results:
        stored = {key: Result(**fields) for key, fields in self.parts.items()}
        # A name that the players know must not change along with some other part.
        return stored | {NAME: Result(self.name, own=self.renamed or self.known)}

    @results.setter
    def results(self, results: Results) -> None:
        if results[NAME].text != self.name or not self.known:
            self.name, self.renamed = results[NAME].text, results[NAME].own
        self.parts = {key: asdict(result) for key, result in results.items() if key != NAME}


class Room(Tracked):
    """It keeps its number when others go, since the GM's paper map has that number on it."""

    class Type(models.TextChoices):
        EMPTY = "empty", _("Empty")
        OBSTACLE = "obstacle", _("Obstacle")
        TRAP = "trap", _("Trap")
        PUZZLE = "puzzle", _("Puzzle")
        LAIR = "lair", _("Lair")

    site = models.ForeignKey(Lore, models.CASCADE, related_name="rooms")
    number = models.PositiveSmallIntegerField()
    type = models.CharField(max_length=12, choices=Type)
    feature = models.TextField()
    creature = models.TextField(blank=True)
    treasure = models.BooleanField(default=False)
    explored = models.BooleanField(default=False)
    edited = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["site", "number"], name="one_room_a_number")]

    def __str__(self) -> str:
        return f"{self.site} {self.number}"
