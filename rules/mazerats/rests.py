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
# Prices in silver. The doctor's includes the month's lodging.
LODGING = {Rest.DAY: 1} | {rest: 10 * weeks for rest, weeks in WEEKS.items()}
DOCTOR = 100

PROVISIONS = (Supply.RATIONS, Supply.WATER)


@dataclass(frozen=True)
class RestPlan:
    """A rest and its options. Parts heal from the head down, unless one is `tended` first."""

    rest: Rest
    # Somebody else provides the food and water, or pays.
    provided: bool = False
    # What this adventurer has just eaten or drunk.
    had: tuple[Supply, ...] = ()
    tended: Part | None = None
    # The stat that loses a point if a crippled part is healed.
    weakened: Stat | None = None


def cost(sheet: Adventurer, plan: RestPlan) -> int:
    if plan.provided or not plan.rest.in_town:
        return 0
    return DOCTOR if plan.rest is Rest.MONTH and sheet.crippled else LODGING[plan.rest]


def lacking(sheet: Adventurer, plan: RestPlan) -> tuple[Supply, ...]:
    """What the rest needs and the adventurer does not have."""
    return tuple(supply for supply in _needs(plan) if not sheet.supplies[supply])


@dataclass(frozen=True)
class Rested(Event):
    """`exhaustion`, `stress` and `damage` are the points that it removed."""

    kind = "rested"

    who: str
    rest: Rest
    price: int
    used: tuple[Supply, ...]
    exhaustion: int
    stress: int
    damage: int
    healed: tuple[Part, ...]
    weakened: tuple[Stat, ...]


def rest(sheet: Adventurer, plan: RestPlan) -> Outcome[Adventurer]:
    """Without food and water, a break is refused, and a camp is sleep that restores nothing."""
    missing = lacking(sheet, plan)
    if missing and plan.rest is Rest.BREAK:
        raise Refusal(f"{sheet.name} has no {' or '.join(missing)} for a break.")
    sleeps = plan.rest is not Rest.BREAK
    woken, afflicted = _sleep(sheet) if sleeps else (sheet.with_limits_noted(), [])
    if missing:
        return woken, [wasted(sheet, plan), *afflicted]
    price = cost(sheet, plan)
    after = _in_town(pay(woken, price), plan) if plan.rest.in_town else _on_the_road(woken, plan)
    rested = Rested(
        who=sheet.name,
        rest=plan.rest,
        price=price,
        used=_needs(plan),
        exhaustion=sheet.exhaustion - after.exhaustion,
        stress=sheet.stress - after.stress,
        damage=sheet.damage - after.damage,
        healed=tuple(part for part in Part if sheet.injury(part) is not after.injury(part)),
        weakened=tuple(stat for stat in Stat if after.rating(stat) < sheet.rating(stat)),
    )
    return after, [rested, *afflicted]


@dataclass(frozen=True)
class RestWasted(Event):
    kind = "rest_wasted"

    who: str
    lacking: tuple[Supply, ...]


def wasted(sheet: Adventurer, plan: RestPlan) -> RestWasted:
    return RestWasted(who=sheet.name, lacking=lacking(sheet, plan))


def _needs(plan: RestPlan) -> tuple[Supply, ...]:
    if plan.provided or plan.rest.in_town:
        return ()
    return tuple(supply for supply in PROVISIONS if supply not in plan.had)


@dataclass(frozen=True)
class Afflicted(Event):
    kind = "afflicted"

    who: str
    mental: bool


def _sleep(sheet: Adventurer) -> Outcome[Adventurer]:
    """Whoever has reached a limit since they last slept wakes afflicted."""
    events: list[Event] = []
    for failing, where in ((sheet.body_failing, "body"), (sheet.mind_failing, "mind")):
        if failing and len(sheet.afflictions) < LONGEST_LIST:
            ailment = Affliction(sheet.next_id(sheet.afflictions), f"An ailment of the {where}")
            sheet = sheet.but(afflictions=(*sheet.afflictions, ailment))
            events.append(Afflicted(who=sheet.name, mental=where == "mind"))
    return sheet.but(light=Light.NONE, body_broken=False, mind_broken=False), events


def _on_the_road(sheet: Adventurer, plan: RestPlan) -> Adventurer:
    for supply in _needs(plan):
        sheet = sheet.with_supply(supply, sheet.supplies[supply] - 1)
    return sheet.but(
        exhaustion=max(sheet.exhaustion - 1, 0),
        stress=max(sheet.stress - 1, 0),
        damage=max(sheet.damage - 1, 0) if plan.rest is Rest.CAMP else sheet.damage,
    )


def _in_town(sheet: Adventurer, plan: RestPlan) -> Adventurer:
    def tended_first(parts: list[Part]) -> list[Part]:
        return sorted(parts, key=lambda part: part is not plan.tended)

    healed = tended_first(sheet.wounded)[: WEEKS.get(plan.rest, 0)]
    if plan.rest is Rest.MONTH and sheet.crippled:
        healed.append(tended_first(sheet.crippled)[0])
        if plan.weakened:
            sheet = sheet.but(**{plan.weakened: max(sheet.rating(plan.weakened) - 1, 1)})
    for part in healed:
        sheet = sheet.with_injury(part, Injury.SOUND)
    refilled, _ = refill(sheet)
    return refilled.but(exhaustion=0, stress=0, damage=0)
