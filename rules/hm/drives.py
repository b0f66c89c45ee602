"""Tapping Drive, and getting it back."""

from dataclasses import replace

from rules.hm.mouse import Drive, Mouse
from rules.outcomes import Outcome, Refusal, event


def drive_to_tap(mouse: Mouse, which: int) -> Drive:
    if (drive := mouse.keyed_drives.get(which)) is None:
        raise Refusal(f"{mouse.name} has no such Drive.", about="drive")
    if not drive.left:
        raise Refusal(f"“{drive.topic}” is spent until the next session.", about="drive")
    return drive


def tap(mouse: Mouse, which: int) -> Outcome[Mouse]:
    """Only the cost. What it buys is the caller's business."""
    drive = drive_to_tap(mouse, which)
    drives = mouse.keyed_drives | {which: replace(drive, tapped=drive.tapped + 1)}
    tapped = event("drive_tapped", who=mouse.name, topic=drive.topic, left=drive.left - 1)
    return mouse.with_drives(drives), [tapped]


def refresh(mouse: Mouse) -> Outcome[Mouse]:
    """A new session. Its Drive cannot be spent on the last session's roll."""
    regained = mouse.drive_points - mouse.drive_left
    drives = tuple(replace(drive, tapped=0) for drive in mouse.drives)
    events = [event("drive_refreshed", who=mouse.name, regained=regained)] if regained else []
    return replace(mouse, drives=drives, last=None), events
