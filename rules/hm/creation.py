"""A new mouse. Stats and skills are entered freely, so there is little to enforce."""

from collections.abc import Sequence

from rules.hm.mouse import Drive, Mouse
from rules.hm.revising import check
from rules.outcomes import Outcome, Refusal, event

STARTING_DRIVE = 3
YOUNG_WINTERS = 5


def check_starting_drive(drives: Sequence[Drive]) -> None:
    points = sum(drive.points for drive in drives)
    if points != STARTING_DRIVE:
        raise Refusal(f"A new mouse has {STARTING_DRIVE} points of Drive, not {points}.")


def create(mouse: Mouse) -> Outcome[Mouse]:
    check(mouse)
    check_starting_drive(mouse.drives)
    return mouse, [event("mouse_made", who=mouse.name, winters=len(mouse.winters))]
