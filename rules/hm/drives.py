"""Tapping Drive, and getting it back."""

from dataclasses import dataclass, replace

from rules.hm.mouse import Drive, Mouse
from rules.outcomes import Event, Outcome, Refusal


def drive_to_tap(mouse: Mouse, key: int) -> Drive:
    if (drive := mouse.keyed_drives.get(key)) is None:
        raise Refusal(f"{mouse.name} has no such Drive.", about="drive")
    if not drive.left:
        raise Refusal(f"“{drive.topic}” is spent until the next session.", about="drive")
    return drive


@dataclass(frozen=True)
class DriveTapped(Event):
    kind = "drive_tapped"

    who: str
    topic: str
    left: int


def tap(mouse: Mouse, key: int) -> Outcome[Mouse]:
    """Spends one point. The caller applies whatever it buys."""
    drive = drive_to_tap(mouse, key)
    drives = mouse.keyed_drives | {key: replace(drive, tapped=drive.tapped + 1)}
    tapped = DriveTapped(who=mouse.name, topic=drive.topic, left=drive.left - 1)
    return mouse.with_drives(drives), [tapped]


@dataclass(frozen=True)
class DriveRefreshed(Event):
    kind = "drive_refreshed"

    who: str
    regained: int


def refresh(mouse: Mouse) -> Outcome[Mouse]:
    """Restores every point, and forgets the last roll so that they cannot be spent on it."""
    regained = mouse.drive_points - mouse.drive_left
    drives = tuple(replace(drive, tapped=0) for drive in mouse.drives)
    refreshed = DriveRefreshed(who=mouse.name, regained=regained)
    return replace(mouse, drives=drives, last=None), [refreshed] if regained else []
