"""Hoards that are stored directly, with no entry in the log."""

import factory
from factory.django import DjangoModelFactory

from sheets.mausritter.gm.hoards import models
from tests.support.factories import TableFactory


class HoardFactory(DjangoModelFactory):
    """`finds` are the rules' `Find` values."""

    class Meta:
        model = models.Hoard
        skip_postgeneration_save = True

    class Params:
        table = factory.SubFactory(TableFactory)

    campaign = factory.SelfAttribute("table.campaign")
    name = "The owl’s nest"
    revealed = False
    discovered = factory.SelfAttribute("revealed")

    @factory.post_generation
    def finds(self, create, finds):
        for find in finds or ():
            row = models.Find(hoard=self)
            row.write(find)
            row.save()


def labels(hoard):
    return [row.read().label for row in hoard.left]
