from django.db import models
from django.db.models import F, Q

from campaigns.models import NAME_LENGTH, Campaign, Tracked
from rules.mausritter.scores import Stat
from rules.mausritter.slots import MOUSE
from sheets.models import Character


class Mouse(Tracked):
    """What a character has because it is a mouse, or a mouse's follower."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="mouse")
    species = models.CharField(max_length=10, default="mouse")
    background = models.CharField(max_length=NAME_LENGTH, blank=True)
    birthsign = models.CharField(max_length=20, blank=True)
    colour = models.CharField(max_length=20)
    pattern = models.CharField(max_length=20)
    detail = models.CharField(max_length=30, blank=True)

    str_current = models.PositiveSmallIntegerField()
    str_maximum = models.PositiveSmallIntegerField()
    dex_current = models.PositiveSmallIntegerField()
    dex_maximum = models.PositiveSmallIntegerField()
    wil_current = models.PositiveSmallIntegerField()
    wil_maximum = models.PositiveSmallIntegerField()
    hp_current = models.PositiveSmallIntegerField()
    hp_maximum = models.PositiveSmallIntegerField()
    level = models.PositiveSmallIntegerField(default=1)
    xp = models.PositiveIntegerField(default=0)
    footing = models.CharField(max_length=10, default="up")

    class Meta:
        verbose_name_plural = "mice"
        constraints = [
            *(
                models.CheckConstraint(
                    condition=Q(**{f"{stat}_current__lte": F(f"{stat}_maximum")}),
                    name=f"{stat}_within_maximum",
                )
                for stat in Stat
            ),
            models.CheckConstraint(condition=Q(level__gte=1), name="level_from_one"),
        ]

    def __str__(self) -> str:
        return self.character.name


class Carrier(Tracked):
    """Whatever holds cards and pips: a character, or a campaign's party stash."""

    character = models.OneToOneField(
        Character, models.CASCADE, null=True, blank=True, related_name="carrier"
    )
    stash_of = models.OneToOneField(
        Campaign, models.CASCADE, null=True, blank=True, related_name="+"
    )
    pips = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(character=None) ^ Q(stash_of=None), name="character_or_stash"
            )
        ]

    def __str__(self) -> str:
        return str(self.character or "Party stash")


class Card(Tracked):
    """An item or a condition. It keeps its whole face, so that any card can be rewritten."""

    carrier = models.ForeignKey(Carrier, models.CASCADE, related_name="cards")
    at = models.CharField(max_length=10)
    turned = models.BooleanField(default=False)
    marked = models.PositiveSmallIntegerField(default=0)

    key = models.CharField(max_length=40, blank=True)
    name = models.CharField(max_length=NAME_LENGTH)
    kind = models.CharField(max_length=20)
    drawing = models.CharField(max_length=40)
    value = models.PositiveIntegerField(null=True, blank=True)
    wide = models.PositiveSmallIntegerField()
    tall = models.PositiveSmallIntegerField()
    dots = models.PositiveSmallIntegerField()
    damage = models.PositiveSmallIntegerField()
    armour = models.PositiveSmallIntegerField()
    note = models.TextField(blank=True)
    hinders = models.JSONField(default=list, blank=True)
    cure = models.CharField(max_length=10, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["carrier", "at"],
                condition=Q(at__in=sorted(slot.value for slot in MOUSE.slots)),
                name="one_card_per_slot",
            ),
            models.CheckConstraint(condition=Q(marked__lte=F("dots")), name="marked_within_dots"),
        ]

    def __str__(self) -> str:
        return self.name
