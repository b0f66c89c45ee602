from django.db import models

from campaigns.models import NAME_LENGTH, Campaign, Tracked
from rules.mausritter.hoards import finds
from sheets.mausritter import rows
from sheets.mausritter.models import Faced


class Hoard(Tracked):
    """It is not a `Carrier`, so no action that moves cards between sheets can take from it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    revealed = models.BooleanField(default=False)
    # Revealed at some time, though it may have been hidden again.
    discovered = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def thing(self) -> str:
        return f"hoard:{self.pk}"

    @property
    def left(self) -> list["Find"]:
        """The finds that have not been taken."""
        return [row for row in self.finds.all() if row.count]


class Find(Faced):
    """Each is its own thing to undo, so one player's taking does not block another's Undo.

    One that is all taken stays, with a count of 0, until its hoard is deleted.
    """

    hoard = models.ForeignKey(Hoard, models.CASCADE, related_name="finds")
    count = models.PositiveIntegerField()
    # How many of them were put in since the hoard was last revealed.
    unseen = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["pk"]

    @property
    def thing(self) -> str:
        return f"find:{self.pk}"

    def read(self) -> finds.Find:
        return finds.Find(rows.read_face(self), self.count)

    def write(self, find: finds.Find) -> None:
        rows.write_face(self, find.face)
        self.count = find.count
