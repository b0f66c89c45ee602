"""Factories for factions and their goals."""

import factory
from factory.django import DjangoModelFactory

from sheets.mausritter.gm.factions.models import Faction, Goal
from tests.support.factories import CampaignFactory


class FactionFactory(DjangoModelFactory):
    class Meta:
        model = Faction

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence("Faction {}".format)


class GoalFactory(DjangoModelFactory):
    class Meta:
        model = Goal

    faction = factory.SubFactory(FactionFactory)
    name = factory.Sequence("Goal {}".format)
    needed = 3
