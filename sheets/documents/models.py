from django.db import models

from campaigns.models import Campaign, Tracked
from sheets.models import Character


class SheetDocument(Tracked):
    character = models.OneToOneField(Character, models.CASCADE, related_name="document")
    content = models.JSONField()

    def __str__(self) -> str:
        return str(self.character)


class TableDocument(Tracked):
    """It is not created until it is first changed."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="documents")
    name = models.CharField(max_length=40)
    content = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "name"], name="one_document_of_a_name")
        ]

    def __str__(self) -> str:
        return self.name
