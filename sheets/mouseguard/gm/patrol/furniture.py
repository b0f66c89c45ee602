"""What the patrol's year brings to the table."""

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature, Tab
from rules.mouseguard.chances import ChanceTaken
from rules.mouseguard.testing import TestRolled
from sheets.mouseguard.gm.base import at_a_table
from sheets.mouseguard.gm.patrol.reactions import follow_second_chance, pay_for_test
from sheets.mouseguard.gm.patrol.regions import Almanac, Outlook, Today
from sheets.mouseguard.gm.patrol.views.calendar import EndSession

FEATURE = Feature(
    tabs=[Tab("mouseguard:seasons", _("Seasons"), "leaf", 40, at_a_table)],
    regions=[Today(), Outlook(), Almanac()],
    wording=["mouseguard/patrol/events.html"],
    reactions={TestRolled: pay_for_test, ChanceTaken: follow_second_chance},
    session_ending=EndSession,
    places={
        "above-party": "mouseguard/patrol/places/party.html",
        "above-sheet": "mouseguard/patrol/places/sheet.html",
    },
)
