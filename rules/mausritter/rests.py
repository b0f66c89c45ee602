"""Short, long and full rests. `rest` carries out the forecast, so the two cannot disagree."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.dice import Dice
from rules.mausritter.belongings import curable, cure
from rules.mausritter.cards import Card, Cure
from rules.mausritter.meals import eat, next_ration
from rules.mausritter.mouse import Footing, Mouse
from rules.mausritter.pips import add_pips
from rules.mausritter.scores import ATTRIBUTES, Stat
from rules.outcomes import Event, Outcome, Refusal, event

USUAL_BOARD = 20


class Length(StrEnum):
    SHORT = "short"
    LONG = "long"
    FULL = "full"


class Meal(StrEnum):
    RATION = "ration"
    # From its leader's pack, on which the caller marks the dot.
    SHARED = "shared"
    ELSEWHERE = "elsewhere"
    NONE = "none"


_CURES = {
    Length.SHORT: frozenset({Cure.SHORT_REST}),
    Length.LONG: frozenset({Cure.SHORT_REST, Cure.MEAL, Cure.LONG_REST}),
    Length.FULL: frozenset({Cure.SHORT_REST, Cure.MEAL, Cure.LONG_REST, Cure.FULL_REST}),
}


@dataclass(frozen=True)
class Plan:
    """`meal` and `attribute` matter to a long rest, `board` to a full one."""

    length: Length
    meal: Meal = Meal.RATION
    attribute: Stat | None = None
    board: int = USUAL_BOARD


@dataclass(frozen=True)
class Forecast:
    heals_as: Length
    refills: tuple[Stat, ...]
    rolls_for: Stat | None
    ration: Card | None
    clears: tuple[Card, ...]
    board: int
    gets_up: bool


def mendable(mouse: Mouse) -> list[Stat]:
    """The attributes that a long rest could mend, worst first: none until HP is full."""
    wounded = [stat for stat in ATTRIBUTES if mouse.scores[stat].missing and not mouse.hp.missing]
    return sorted(wounded, key=lambda stat: -mouse.scores[stat].missing)


def usual_plan(mouse: Mouse, length: Length) -> Plan:
    """What this mouse would do unless told otherwise. Its means never refuse it."""
    meal = Meal.RATION if mouse.inventory.meals else Meal.NONE
    board = min(USUAL_BOARD, mouse.inventory.pips)
    return Plan(length, meal, next(iter(mendable(mouse)), None), board)


def forecast(mouse: Mouse, plan: Plan) -> Forecast:
    mouse.check_alive()
    is_long = plan.length is Length.LONG
    heals_as = Length.SHORT if is_long and plan.meal is Meal.NONE else plan.length
    ration = None
    if is_long and plan.meal is Meal.RATION:
        ration = next_ration(mouse.inventory)
        if ration is None:
            raise Refusal(f"{mouse.name} has no food: eat elsewhere, or sleep hungry.")
    board = plan.board if plan.length is Length.FULL else 0
    if board > mouse.inventory.pips:
        raise Refusal(
            f"{mouse.name} has {mouse.inventory.pips:,} pips, too few for {board:,}p of board. "
            "Lower it, or waive it with 0."
        )
    refills, rolls_for = _healing(mouse, heals_as, plan.attribute)
    clears = tuple(curable(mouse.inventory, _CURES[heals_as]))
    gets_up = mouse.footing is Footing.TENDED
    return Forecast(heals_as, refills, rolls_for, ration, clears, board, gets_up)


def rest(mouse: Mouse, plan: Plan, dice: Dice) -> Outcome[Mouse]:
    coming = forecast(mouse, plan)
    rested, face = mouse, None
    for stat in coming.refills:
        rested = rested.with_score(stat, mouse.scores[stat].plus(mouse.scores[stat].missing))
    bonus = 1 if coming.rolls_for is Stat.HP else 0
    if rolled := coming.rolls_for:
        face = dice.one(6, f"{mouse.name}: {rolled.name} regained")
        rested = rested.with_score(rolled, mouse.scores[rolled].plus(face + bonus))
    events = [
        event(
            "rested",
            who=mouse.name,
            length=plan.length,
            hungry=coming.heals_as is not plan.length,
            face=face,
            bonus=bonus,
            healed=[
                [stat, mouse.scores[stat].current, rested.scores[stat].current]
                for stat in Stat
                if mouse.scores[stat] != rested.scores[stat]
            ],
            board=coming.board,
        )
    ]
    inventory = mouse.inventory
    eaten: list[Event] = []
    if coming.ration:
        inventory, eaten = eat(inventory, coming.ration.id)
    inventory, cleared = cure(inventory, _CURES[coming.heals_as])
    inventory, paid = add_pips(inventory, -coming.board)
    events += [*eaten, *cleared, *paid]
    if plan.length is not Length.SHORT:
        rested = rested.with_needs(slept=True)
    if coming.heals_as is not Length.SHORT:
        # It would have cleared whatever the days before were still to bring.
        rested = rested.with_needs(fed=True, missed_meals=0, missed_rests=0)
    if coming.gets_up:
        rested = replace(rested, footing=Footing.UP)
        events.append(event("got_up", who=mouse.name))
    return rested.carrying(inventory), events


def _healing(
    mouse: Mouse, length: Length, attribute: Stat | None
) -> tuple[tuple[Stat, ...], Stat | None]:
    """The scores that come back whole, and the one that a d6 is rolled for."""
    if length is Length.FULL:
        return tuple(stat for stat in Stat if mouse.scores[stat].missing), None
    if mouse.hp.missing:
        return ((), Stat.HP) if length is Length.SHORT else ((Stat.HP,), None)
    wounded = mendable(mouse)
    if length is Length.SHORT or not wounded:
        return (), None
    return (), attribute if attribute in wounded else wounded[0]
