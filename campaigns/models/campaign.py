from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.tokens import new_slug, new_stamps, new_token

NAME_LENGTH = 80
KEPT_FOR = timedelta(days=30)


class Recoverable(models.Model):
    """Deleting only hides it, until the daily purge finds it older than KEPT_FOR."""

    deleted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True

    @property
    def days_left(self) -> int:
        """How many more days it can be brought back, counting a part as one."""
        if self.deleted_at is None:
            return 0
        return max(-((timezone.now() - self.deleted_at - KEPT_FOR).days), 0)


class Campaign(Recoverable):
    slug = models.SlugField(unique=True, default=new_slug)
    name = models.CharField(max_length=NAME_LENGTH)
    game = models.CharField(max_length=40)
    # A character made without a table lives in a private campaign of its own.
    solo = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)
    # Kept readable, unlike private links, so that anyone at the table can show it again.
    invite_token = models.CharField(max_length=40, unique=True, default=new_token)
    # Raised by every change. Pages use it to put replies and pushes in order.
    version = models.PositiveBigIntegerField(default=0)
    # What has changed, for the cache of HTML: see campaigns.live.cache.
    stamps = models.JSONField(default=new_stamps)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("party", args=[self.slug])
