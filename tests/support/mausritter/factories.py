"""Factories for the members of a Mausritter party. Each is enlisted by a logged action."""

from dataclasses import replace

import factory

from campaigns import door
from campaigns.models import Campaign
from rules.mausritter.backgrounds import BACKGROUNDS, Species
from rules.mausritter.creation import Recruit
from rules.mausritter.looks import Looks
from rules.mausritter.slots import HIRELING
from sheets.mausritter.party import Member, Party
from sheets.mausritter.recruiting import enlist, enlist_follower
from tests.support.factories import PlayerFactory, TableFactory
from tests.support.mausritter import builders

LOOKS = Looks("moon", "tan", "patchy", "wise-eyes")
TORCHBEARER = BACKGROUNDS[2, 3].gifts[0]


class MouseFactory(factory.Factory):
    """A player's mouse. It also takes what `builders.mouse` does, such as `pips` and `STR`."""

    class Meta:
        model = Member

    table = factory.SubFactory(TableFactory)
    player = factory.SubFactory(PlayerFactory, table=factory.SelfAttribute("..table"))
    name = factory.Sequence("Mouse {}".format)
    places = None
    # The places of a torchbearer's cards, if the mouse is to start with one.
    follower = None

    @classmethod
    def _create(cls, model_class, table, player, name, places, follower, **sheet):
        mouse = builders.mouse(places, **sheet)
        mouse = mouse.carrying(replace(mouse.inventory, holder=name))
        followers = ()
        if follower is not None:
            followers = ((TORCHBEARER, builders.mouse(follower, layout=HIRELING, HP=3)),)

        def apply(action):
            recruit = Recruit(mouse, followers)
            return enlist(action, recruit, background="Hedge witch", looks=LOOKS).slug

        return table.member(door.perform(player.seat, apply).leads_to)


class FollowerFactory(factory.Factory):
    """A hireling, or a warband if `follower` is a `builders.warband`."""

    class Meta:
        model = Member

    leader = factory.SubFactory(MouseFactory)
    follower = factory.LazyFunction(builders.follower)

    @classmethod
    def _create(cls, model_class, leader, follower):
        character = leader.character
        species = Species.WARBAND if follower.is_warband else Species.MOUSE

        def apply(action):
            role = species.capitalize()
            return enlist_follower(action, character, follower, role, species, follower.name).slug

        slug = door.perform(character.owner, apply).leads_to
        return Party(Campaign.objects.get(pk=character.campaign_id)).members[slug]
