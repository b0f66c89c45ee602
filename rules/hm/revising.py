"""Changes by hand, which is how a mouse advances and grows older."""

from dataclasses import dataclass, replace

from rules.hm.contenders import Contender
from rules.hm.mouse import MOST_DRIVES, MOST_WINTERS, Mouse
from rules.hm.stats import Skill, Stat
from rules.outcomes import Event, Outcome, Refusal


def check(mouse: Mouse) -> None:
    if mouse.determination < 1:
        raise Refusal("Determination is at least 1: Harm counts against it.", about="determination")
    if len(mouse.drives) > MOST_DRIVES:
        raise Refusal(f"A mouse has at most {MOST_DRIVES} Drives.")
    topics = [drive.topic.casefold() for drive in mouse.drives]
    if len(set(topics)) < len(topics):
        raise Refusal("Two Drives are the same. Give one of them both lots of points.")


def revise(before: Mouse, after: Mouse) -> Outcome[Mouse]:
    """Take an edited sheet, and tell of all that differs but its name."""
    check(after)
    return after, differences(after.name, _entries(before), _entries(after))


@dataclass(frozen=True)
class SheetRevisedChange:
    what: str
    before: str
    after: str


@dataclass(frozen=True)
class SheetRevised(Event):
    kind = "sheet_revised"
    who: str
    changes: list[SheetRevisedChange]


def differences(who: str, was: dict[str, str], now: dict[str, str]) -> list[Event]:
    changes = [
        {"what": what, "before": was.get(what, ""), "after": now.get(what, "")}
        for what in was | now
        if was.get(what, "") != now.get(what, "")
    ]
    return [SheetRevised(who=who, changes=changes)] if changes else []


@dataclass(frozen=True)
class WinterSpent(Event):
    kind = "winter_spent"
    who: str
    place: str
    age: int


def spend_winter(mouse: Mouse, place: str) -> Outcome[Mouse]:
    if not mouse.can_age:
        raise Refusal(f"{mouse.name} has seen {MOST_WINTERS} Winters, and the sheet holds no more.")
    older = replace(mouse, winters=(*mouse.winters, place))
    return older, [WinterSpent(who=mouse.name, place=place, age=len(older.winters))]


@dataclass(frozen=True)
class WinterUncounted(Event):
    kind = "winter_uncounted"
    who: str
    age: int


def winter_with_party(mouse: Mouse, place: str) -> Outcome[Mouse]:
    """One whose sheet is full does not keep the others from their Winter."""
    if not mouse.can_age:
        return mouse, [WinterUncounted(who=mouse.name, age=MOST_WINTERS)]
    return spend_winter(mouse, place)


def gear_entries(contender: Contender) -> dict[str, str]:
    return {"Weapons": contender.arms, "Armour": "worn" if contender.armoured else "none"}


def _entries(mouse: Mouse) -> dict[str, str]:
    focuses = mouse.specialisations
    return {
        "Calling": mouse.calling,
        "Fur": mouse.fur,
        **gear_entries(mouse),
        **{stat.label: str(mouse.stats[stat]) for stat in Stat},
        **{skill.label: str(mouse.skill(skill)) for skill in Skill},
        **{f"{skill.label} specialisation": focuses.get(skill, "") for skill in Skill},
        **{f"Drive “{each.topic}”": f"{each.left}/{each.points}" for each in mouse.drives},
        "Winters": str(len(mouse.winters)),
        **{f"Winter {number}": place for number, place in enumerate(mouse.winters, 1)},
    }
