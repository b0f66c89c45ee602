"""A mouse as the flat entries of a form, and back. Creation and every edit share these."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.hm.mouse import MOST_DRIVES, MOST_WINTERS, Drive, Mouse
from rules.hm.stats import Skill, Stat

_DETAILS = ("name", "calling", "fur", "arms", "armoured")
DRIVE_ENTRIES = ("topic", "points", "tapped")


def entries_of(mouse: Mouse) -> dict[str, Any]:
    entries = {name: getattr(mouse, name) for name in _DETAILS}
    entries |= {stat.value: mouse.stats[stat] for stat in Stat}
    for skill in Skill:
        entries[skill.value] = mouse.skill(skill)
        entries[f"focus_{skill}"] = mouse.specialisations.get(skill, "")
    for row, drive in enumerate((*mouse.drives, *[Drive("")] * MOST_DRIVES)[:MOST_DRIVES]):
        entries[f"topic_{row}"] = drive.topic
        entries[f"points_{row}"] = drive.points
        entries[f"tapped_{row}"] = drive.tapped
    entries["age"] = len(mouse.winters)
    for row, place in enumerate((*mouse.winters, *[""] * MOST_WINTERS)[:MOST_WINTERS]):
        entries[f"winter_{row}"] = place
    return entries


def with_entries(mouse: Mouse, written: Mapping[str, Any]) -> Mouse:
    """Whatever is not written stays as it is."""
    entries = entries_of(mouse) | dict(written)
    drives = (_drive(entries, row) for row in range(MOST_DRIVES))
    return replace(
        mouse,
        **{name: entries[name] for name in _DETAILS},
        stats={stat: entries[stat] for stat in Stat},
        skills={skill: entries[skill] for skill in Skill if entries[skill]},
        specialisations={skill: focus for skill in Skill if (focus := entries[f"focus_{skill}"])},
        drives=tuple(drive for drive in drives if drive.topic),
        winters=tuple(entries[f"winter_{row}"] for row in range(entries["age"])),
    )


def drive_of(topic: str, points: int, tapped: int) -> Drive:
    return Drive(topic, points, min(points, tapped))


def _drive(entries: Mapping[str, Any], row: int) -> Drive:
    return drive_of(*(entries[f"{name}_{row}"] for name in DRIVE_ENTRIES))
