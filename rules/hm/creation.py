"""A new mouse. Stats and skills are entered freely, so there is little to enforce."""

from dataclasses import dataclass

from rules.hm.editing import check
from rules.hm.mouse import Mouse
from rules.outcomes import Event, Outcome, Refusal

STARTING_DRIVE = 3
YOUNG_WINTERS = 5


@dataclass(frozen=True)
class MouseMade(Event):
    kind = "mouse_made"

    who: str
    winters: int


def create(mouse: Mouse) -> Outcome[Mouse]:
    check(mouse)
    if (points := mouse.drive_points) != STARTING_DRIVE:
        raise Refusal(f"A new mouse has {STARTING_DRIVE} points of Drive, not {points}.")
    return mouse, [MouseMade(who=mouse.name, winters=len(mouse.winters))]
