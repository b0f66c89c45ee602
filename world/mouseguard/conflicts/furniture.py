"""What conflicts bring to the table."""

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Furniture, Tab
from world.mouseguard.base import at_a_table
from world.mouseguard.conflicts.pacing import follow_second_chance
from world.mouseguard.conflicts.regions import Board, Tidings

FURNITURE = Furniture(
    tabs=[Tab("mouseguard:conflict", _("Conflict"), "swords", 30, at_a_table)],
    regions=[Board(), Tidings()],
    wording=["mouseguard/conflicts/events.html"],
    reactions={"chance_taken": follow_second_chance},
    places={
        "above-party": "mouseguard/conflicts/places/tidings.html",
        "above-sheet": "mouseguard/conflicts/places/tidings.html",
        "party-actions": "mouseguard/conflicts/places/start.html",
    },
)
