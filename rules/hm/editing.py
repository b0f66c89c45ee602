"""Editing a sheet by hand, which is also how a mouse advances."""

from dataclasses import dataclass

from rules.hm.contenders import Contender
from rules.hm.mouse import MOST_DRIVES, Mouse
from rules.hm.stats import Skill, Stat
from rules.outcomes import Event, Outcome, Refusal


def check(mouse: Mouse) -> None:
    """Refuses a sheet that no mouse may have, whether it is new or edited."""
    if mouse.determination < 1:
        raise Refusal("Determination is at least 1: Harm counts against it.", about="determination")
    if len(mouse.drives) > MOST_DRIVES:
        raise Refusal(f"A mouse has at most {MOST_DRIVES} Drives.")
    topics = [drive.topic.casefold() for drive in mouse.drives]
    if len(set(topics)) < len(topics):
        raise Refusal("Two Drives are the same. Give one of them both lots of points.")


def revise(before: Mouse, after: Mouse) -> Outcome[Mouse]:
    """Accepts an edited sheet, and logs every change except to the name."""
    check(after)
    return after, differences(after.name, _describe(before), _describe(after))


@dataclass(frozen=True)
class Change:
    what: str
    before: str
    after: str


@dataclass(frozen=True)
class SheetRevised(Event):
    kind = "sheet_revised"

    who: str
    changes: tuple[Change, ...]


def differences(who: str, was: dict[str, str], now: dict[str, str]) -> list[Event]:
    """One event that lists how two descriptions differ, or none if they are the same."""
    compared = (Change(what, was.get(what, ""), now.get(what, "")) for what in was | now)
    changes = tuple(each for each in compared if each.before != each.after)
    return [SheetRevised(who=who, changes=changes)] if changes else []


def describe_gear(contender: Contender) -> dict[str, str]:
    return {"Weapons": contender.arms, "Armour": "worn" if contender.armoured else "none"}


def _describe(mouse: Mouse) -> dict[str, str]:
    """Everything that can be edited, by the name that the log gives it."""
    focuses = mouse.specialisations
    return {
        "Calling": mouse.calling,
        "Fur": mouse.fur,
        **describe_gear(mouse),
        **{stat.label: str(mouse.stats[stat]) for stat in Stat},
        **{skill.label: str(mouse.skill(skill)) for skill in Skill},
        **{f"{skill.label} specialisation": focuses.get(skill, "") for skill in Skill},
        **{f"Drive “{each.topic}”": f"{each.left}/{each.points}" for each in mouse.drives},
        "Winters": str(len(mouse.winters)),
        **{f"Winter {number}": place for number, place in enumerate(mouse.winters, 1)},
    }
