"""The five rests, as one adventurer takes them."""

from dataclasses import dataclass
from enum import StrEnum

from rules.mazerats.adventurer import Adventurer, Affliction
from rules.mazerats.body import Injury, Part, Stat
from rules.mazerats.gear import Light, Supply
from rules.mazerats.market import pay
from rules.mazerats.numbered import LONGEST_LIST
from rules.mazerats.supplies import refill
from rules.outcomes import Event, Outcome, Refusal


class Rest(StrEnum):
    BREAK = "break"
    CAMP = "camp"
    DAY = "day"
    WEEK = "week"
    MONTH = "month"

    @property
    def in_town(self) -> bool:
        return self in LODGING


WEEKS = {Rest.WEEK: 1, Rest.MONTH: 4}
LODGING = {Rest.DAY: 1} | {rest: 10 * weeks for rest, weeks in WEEKS.items()}
DOCTOR = 100
PROVISIONS = (Supply.RATIONS, Supply.WATER)


@dataclass(frozen=True)
class Stay:
    """One rest. Parts heal from the head down, unless one is to be `tended` first."""

    rest: Rest
    # Somebody else finds the food and water, or the silver.
    provided: bool = False
    # What this adventurer has just eaten or drunk.
    had: tuple[Supply, ...] = ()
    tended: Part | None = None
    # The stat that healing a crippled part costs a point of.
    weakened: Stat | None = None


def cost(sheet: Adventurer, stay: Stay) -> int:
    if stay.provided or not stay.rest.in_town:
        return 0
    return DOCTOR if stay.rest is Rest.MONTH and sheet.crippled else LODGING[stay.rest]


def lacking(sheet: Adventurer, stay: Stay) -> list[Supply]:
    return [supply for supply in _needs(stay) if not sheet.supplies[supply]]


@dataclass(frozen=True)
class Rested(Event):
    kind = "rested"
    who: str
    rest: Rest
    price: int
    used: list[Supply]
    exhaustion: int
    stress: int
    damage: int
    healed: list[Part]
    weakened: list[Stat]


def rest(sheet: Adventurer, stay: Stay) -> Outcome[Adventurer]:
    """Without food and water, a camp is only sleep, and a break is no use at all."""
    missing = lacking(sheet, stay)
    if missing and stay.rest is Rest.BREAK:
        raise Refusal(f"{sheet.name} has no {' or '.join(missing)} for a break.")
    woken, dreams = (sheet.with_limits_noted(), []) if stay.rest is Rest.BREAK else _sleep(sheet)
    if missing:
        return woken, [wasted(sheet, stay), *dreams]
    price = cost(sheet, stay)
    after = _in_town(pay(woken, price), stay) if stay.rest.in_town else _afield(woken, stay)
    rested = Rested(
        who=sheet.name,
        rest=stay.rest,
        price=price,
        used=_needs(stay),
        exhaustion=sheet.exhaustion - after.exhaustion,
        stress=sheet.stress - after.stress,
        damage=sheet.damage - after.damage,
        healed=[part for part in Part if sheet.injury(part) is not after.injury(part)],
        weakened=[stat for stat in Stat if after.rating(stat) < sheet.rating(stat)],
    )
    return after, [rested, *dreams]


@dataclass(frozen=True)
class RestWasted(Event):
    kind = "rest_wasted"
    who: str
    lacking: list[Supply]


def wasted(sheet: Adventurer, stay: Stay) -> Event:
    return RestWasted(who=sheet.name, lacking=lacking(sheet, stay))


def _needs(stay: Stay) -> list[Supply]:
    if stay.provided or stay.rest.in_town:
        return []
    return [supply for supply in PROVISIONS if supply not in stay.had]


@dataclass(frozen=True)
class Afflicted(Event):
    kind = "afflicted"
    who: str
    mental: bool


def _sleep(sheet: Adventurer) -> Outcome[Adventurer]:
    """Whoever has reached a limit since they last slept wakes afflicted."""
    events = []
    for failing, seat in ((sheet.body_failing, "body"), (sheet.mind_failing, "mind")):
        if failing and len(sheet.afflictions) < LONGEST_LIST:
            ailment = Affliction(sheet.next_id(sheet.afflictions), f"An ailment of the {seat}")
            sheet = sheet.but(afflictions=(*sheet.afflictions, ailment))
            events.append(Afflicted(who=sheet.name, mental=seat == "mind"))
    return sheet.but(light=Light.NONE, body_broken=False, mind_broken=False), events


def _afield(sheet: Adventurer, stay: Stay) -> Adventurer:
    for supply in _needs(stay):
        sheet = sheet.with_supply(supply, sheet.supplies[supply] - 1)
    return sheet.but(
        exhaustion=max(sheet.exhaustion - 1, 0),
        stress=max(sheet.stress - 1, 0),
        damage=max(sheet.damage - 1, 0) if stay.rest is Rest.CAMP else sheet.damage,
    )


def _in_town(sheet: Adventurer, stay: Stay) -> Adventurer:
    def tended_first(parts: list[Part]) -> list[Part]:
        return sorted(parts, key=lambda part: part is not stay.tended)

    healed = tended_first(sheet.wounded)[: WEEKS.get(stay.rest, 0)]
    if stay.rest is Rest.MONTH and sheet.crippled:
        healed.append(tended_first(sheet.crippled)[0])
        if stay.weakened:
            sheet = sheet.but(**{stay.weakened: max(sheet.rating(stay.weakened) - 1, 1)})
    for part in healed:
        sheet = sheet.with_injury(part, Injury.SOUND)
    refilled, _ = refill(sheet)
    return refilled.but(exhaustion=0, stress=0, damage=0)
