"""Damage, and the wounds that come of it."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.body import Injury, Part
from rules.outcomes import Event, Outcome, Refusal


@dataclass(frozen=True)
class DamageTaken(Event):
    """`before` and `after` are the health left."""

    kind = "damage_taken"

    who: str
    amount: int
    before: int
    after: int


@dataclass(frozen=True)
class PartHurt(Event):
    """It is `grave` if the blow cripples the head or the chest."""

    kind = "part_hurt"

    who: str
    face: int
    part: Part
    injury: Injury
    grave: bool


def take_damage(sheet: Adventurer, amount: int, dice: Dice) -> Outcome[Adventurer]:
    """Passing half health wounds a part. A blow that leaves none cripples one instead."""
    if amount < 1:
        raise Refusal("Damage is at least 1.", about="amount")
    after = sheet.but(damage=sheet.damage + amount)
    taken = DamageTaken(
        who=sheet.name,
        amount=amount,
        before=sheet.health_left,
        after=after.health_left,
    )
    if after.health_left == 0:
        after, injured = _injure(after, Injury.CRIPPLED, dice)
    elif _past_half(after) and not _past_half(sheet):
        after, injured = _injure(after, Injury.WOUNDED, dice)
    else:
        injured = []
    return after, [taken, *injured]


def _past_half(sheet: Adventurer) -> bool:
    return sheet.damage * 2 > sheet.health


def _injure(sheet: Adventurer, injury: Injury, dice: Dice) -> Outcome[Adventurer]:
    face = dice.one(len(Part), f"{sheet.name}: where the blow lands")
    part = list(Part)[face - 1]
    grave = injury is Injury.CRIPPLED and part.is_vital
    if part in sheet.crippled:
        injury = Injury.CRIPPLED
    hurt = PartHurt(who=sheet.name, face=face, part=part, injury=injury, grave=grave)
    return sheet.with_injury(part, injury), [hurt]


@dataclass(frozen=True)
class PartMarked(Event):
    kind = "part_marked"

    who: str
    part: Part
    injury: Injury


def mark(sheet: Adventurer, part: Part, injury: Injury) -> Outcome[Adventurer]:
    """Set the state of a part by hand."""
    if sheet.injury(part) is injury:
        return sheet, []
    marked = PartMarked(who=sheet.name, part=part, injury=injury)
    return sheet.with_injury(part, injury), [marked]
