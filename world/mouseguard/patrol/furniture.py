"""What the patrol's year brings to the table."""

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Furniture, Tab
from world.mouseguard.base import at_a_table
from world.mouseguard.patrol.reactions import follow_second_chance, pay_for_test
from world.mouseguard.patrol.regions import Almanac, Outlook, Today
from world.mouseguard.patrol.views.calendar import EndSession

FURNITURE = Furniture(
    tabs=[Tab("mouseguard:seasons", _("Seasons"), "leaf", 40, at_a_table)],
    regions=[Today(), Outlook(), Almanac()],
    wording=["mouseguard/patrol/events.html"],
    reactions={"test_rolled": pay_for_test, "chance_taken": follow_second_chance},
    session_ending=EndSession,
    places={
        "above-party": "mouseguard/patrol/places/party.html",
        "above-sheet": "mouseguard/patrol/places/sheet.html",
    },
)
