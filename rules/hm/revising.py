"""Changes by hand, which is how a mouse advances and grows older."""

from dataclasses import replace

from rules.hm.mouse import MOST_WINTERS, Mouse
from rules.hm.stats import Skill, Stat
from rules.outcomes import Outcome, Refusal, event


def check(mouse: Mouse) -> None:
    if mouse.determination < 1:
        raise Refusal("Determination is at least 1: Harm counts against it.", about="determination")
    topics = [drive.topic.casefold() for drive in mouse.drives]
    if len(set(topics)) < len(topics):
        raise Refusal("Two Drives are the same. Give one of them both lots of points.")


def revise(before: Mouse, after: Mouse) -> Outcome[Mouse]:
    """Take an edited sheet, and tell of all that differs but its name."""
    check(after)
    was, now = _entries(before), _entries(after)
    changes = [
        {"what": what, "before": was.get(what, ""), "after": now.get(what, "")}
        for what in was | now
        if was.get(what, "") != now.get(what, "")
    ]
    return after, [event("sheet_revised", who=after.name, changes=changes)] if changes else []


def spend_winter(mouse: Mouse, place: str) -> Outcome[Mouse]:
    if len(mouse.winters) >= MOST_WINTERS:
        raise Refusal(f"{mouse.name} has seen {MOST_WINTERS} Winters, and the sheet holds no more.")
    older = replace(mouse, winters=(*mouse.winters, place))
    return older, [event("winter_spent", who=mouse.name, place=place, age=len(older.winters))]


def _entries(mouse: Mouse) -> dict[str, str]:
    focuses = mouse.specialisations
    return {
        "Calling": mouse.calling,
        "Fur": mouse.fur,
        "Weapons": mouse.arms,
        "Armour": "worn" if mouse.armoured else "none",
        **{stat.label: str(mouse.stats[stat]) for stat in Stat},
        **{skill.label: str(mouse.skill(skill)) for skill in Skill},
        **{f"{skill.label} specialisation": focuses.get(skill, "") for skill in Skill},
        **{f"Drive “{each.topic}”": f"{each.left}/{each.points}" for each in mouse.drives},
        "Winters": str(len(mouse.winters)),
        **{f"Winter {number}": place for number, place in enumerate(mouse.winters, 1)},
    }
