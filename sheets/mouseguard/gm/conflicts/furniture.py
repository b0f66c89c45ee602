"""What conflicts bring to the table."""

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature, Tab
from rules.mouseguard.chances import ChanceTaken
from sheets.mouseguard.gm.base import at_a_table
from sheets.mouseguard.gm.conflicts.pacing import follow_second_chance
from sheets.mouseguard.gm.conflicts.regions import Board, Tidings

FEATURE = Feature(
    tabs=[Tab("mouseguard:conflict", _("Conflict"), "swords", 30, at_a_table)],
    regions=[Board(), Tidings()],
    wording=["mouseguard/conflicts/events.html"],
    reactions={ChanceTaken: follow_second_chance},
    places={
        "above-party": "mouseguard/conflicts/places/tidings.html",
        "above-sheet": "mouseguard/conflicts/places/tidings.html",
        "party-actions": "mouseguard/conflicts/places/start.html",
    },
)
