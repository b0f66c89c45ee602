"""Factories for the rows that every game shares, and for the people at a table."""

import factory
from django.urls import reverse
from factory.django import DjangoModelFactory

from campaigns.models import Campaign, Device, Role, Seat
from tests.support.cast import Person, Table


class CampaignFactory(DjangoModelFactory):
    """A bare row. `TableFactory` makes a campaign that can be played."""

    class Meta:
        model = Campaign

    name = factory.Sequence("Campaign {}".format)
    game = "mausritter"


class SeatFactory(DjangoModelFactory):
    class Meta:
        model = Seat

    class Params:
        gm = factory.Trait(name="GM", role=Role.GM)

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence("Player {}".format)
    role = Role.PLAYER


class DeviceFactory(DjangoModelFactory):
    class Meta:
        model = Device

    seat = factory.SubFactory(SeatFactory)
    campaign = factory.SelfAttribute("seat.campaign")
    browser = factory.Sequence("browser-{}".format)


class TableFactory(factory.Factory):
    """A campaign started from the first page, with its GM's browser."""

    class Meta:
        model = Table

    gm = factory.LazyFunction(Person)
    name = "The Hollow Oak"
    game = "mausritter"

    @classmethod
    def _create(cls, model_class, gm, name, game):
        gm.client.post(reverse("home"), {"name": name, "game": game})
        return model_class(gm=gm)


class PlayerFactory(factory.Factory):
    """A browser that has joined by the invite link."""

    class Meta:
        model = Person

    table = factory.SubFactory(TableFactory)
    name = factory.Sequence("Player {}".format)

    @classmethod
    def _create(cls, model_class, table, name):
        player = model_class()
        player.client.post(reverse("join", args=[table.campaign.invite_token]), {"name": name})
        return player
