"""A new mouse. Stats and skills are entered freely, so there is little to enforce."""

from rules.hm.mouse import Mouse
from rules.hm.revising import check
from rules.outcomes import Outcome, Refusal, event

STARTING_DRIVE = 3
YOUNG_WINTERS = 5


def create(mouse: Mouse) -> Outcome[Mouse]:
    check(mouse)
    if (points := mouse.drive_points) != STARTING_DRIVE:
        raise Refusal(f"A new mouse has {STARTING_DRIVE} points of Drive, not {points}.")
    return mouse, [event("mouse_made", who=mouse.name, winters=len(mouse.winters))]
