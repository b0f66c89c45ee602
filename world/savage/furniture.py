"""What the GM's side brings to the table."""

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Furniture, Tab
from world.savage.former_animals import DELETABLES
from world.savage.pot import refresh_for_a_session
from world.savage.regions import Field, FightBar, Pot

FURNITURE = Furniture(
    tabs=[Tab("savage:fight", _("Fight"), "swords", 30, lambda seat: not seat.campaign.solo)],
    regions=[Field(), FightBar(), Pot()],
    wording=["savage/events/fights.html"],
    reactions={"session_started": refresh_for_a_session},
    revelations={"animals_added"},
    deletables=DELETABLES,
    places={
        "above-sheet": "savage/places/fight_bar.html",
        "party-actions": "savage/places/party_actions.html",
        "below-party": "savage/places/pot.html",
    },
)
