from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.live.regions import Audience
from campaigns.models import NAME_LENGTH, Campaign, Recoverable, Seat, Tracked
from campaigns.notes import Noted
from campaigns.tokens import new_slug


class Status(models.TextChoices):
    ACTIVE = "active", _("Active")
    HOME = "home", _("At home")
    RETIRED = "retired", _("Retired")


class Character(Tracked, Recoverable, Noted):
    """A follower is a character with a leader, whose owner and status it shares."""

    slug = models.SlugField(unique=True, default=new_slug)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    owner = models.ForeignKey(Seat, models.RESTRICT, related_name="characters")
    leader = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="followers"
    )
    name = models.CharField(max_length=NAME_LENGTH)
    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE)
    notes = models.TextField(blank=True)
    private_notes = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.slug])

    @property
    def thing(self) -> str:
        """Its name for undo, which covers all that it carries."""
        return f"character:{self.pk}"

    @property
    def gone(self) -> bool:
        return self.deleted_at is not None or (self.leader is not None and self.leader.gone)

    def audience(self, seat: Seat) -> Audience:
        if seat.is_gm:
            return Audience.GM
        return Audience.OWNER if self.owner_id == seat.pk else Audience.PLAYER

    def may_be_changed_by(self, seat: Seat) -> bool:
        return self.audience(seat) is not Audience.PLAYER
