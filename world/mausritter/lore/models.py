from django.db import models

from campaigns.models import NAME_LENGTH, Campaign, Tracked


class RollTable(Tracked):
    """Rumours, encounters or anything else, with one face of a die for each entry."""

    class Kind(models.TextChoices):
        ENCOUNTERS = "encounters"
        RUMOURS = "rumours"
        OTHER = "other"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    name = models.CharField(max_length=NAME_LENGTH)
    entries = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.name


class Lore(Tracked):
    """A place, a person or a seed of adventure, perhaps pinned to a hex."""

    class Kind(models.TextChoices):
        SETTLEMENT = "settlement"
        SITE = "site"
        PERSON = "person"
        SEED = "seed"
        HOOK = "hook"
        EVENT = "event"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    name = models.CharField(max_length=NAME_LENGTH)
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

    @property
    def thing(self) -> str:
        return f"lore:{self.pk}"
