"""What the GM's side brings to the table."""

from django.utils.translation import gettext_lazy as _

from campaigns.journal.sessions import SessionStarted
from campaigns.registry import Feature, Tab
from sheets.savage.gm.former_animals import DELETABLES
from sheets.savage.gm.pot import refresh_for_a_session
from sheets.savage.gm.regions import Field, FightBar, Pot

FEATURE = Feature(
    tabs=[Tab("savage:fight", _("Fight"), "swords", 30, lambda seat: not seat.campaign.solo)],
    regions=[Field(), FightBar(), Pot()],
    wording=["savage/events/fights.html"],
    reactions={SessionStarted: refresh_for_a_session},
    deletables=DELETABLES,
    places={
        "above-sheet": "savage/places/fight_bar.html",
        "party-actions": "savage/places/party_actions.html",
        "below-party": "savage/places/pot.html",
    },
)
