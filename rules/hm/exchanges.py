"""One exchange of a contest: both sides roll, then the loser takes the margin as Harm."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.dice import Dice
from rules.hm.attempts import Attempt, add_success, pool_for, throw
from rules.hm.bonuses import Struggle, earned
from rules.hm.contenders import Contender, Standing
from rules.hm.contests import Contest, Exchange, Foe
from rules.hm.drives import tap
from rules.hm.harm import take_harm
from rules.hm.mouse import Mouse
from rules.hm.pools import Part, Pool
from rules.hm.settings import Settings
from rules.outcomes import Event, Outcome, Refusal

# Gear earns no bonus in this struggle. In a desperate manoeuvre the player must claim one by hand.
DESPERATE_STRUGGLE = Struggle.WITS


class Ending(StrEnum):
    """How an exchange is settled."""

    MARGIN = "margin"
    # On a tie, a mouse may take a point of Harm to deal one.
    TRADE_BLOWS = "trade_blows"
    # A desperate manoeuvre that works may help another action instead of doing Harm.
    AID = "aid"


@dataclass(frozen=True)
class Bout:
    """A mouse paired with the contest, since an exchange changes both. `who` is the mouse's key."""

    who: str
    mouse: Mouse
    contest: Contest

    @property
    def exchange(self) -> Exchange:
        if exchange := self.contest.exchange_of(self.who):
            return exchange
        raise Refusal(f"{self.mouse.name} has no exchange to settle.")

    @property
    def foe(self) -> Foe:
        return self.contest.foe(self.exchange.foe)

    @property
    def beaten(self) -> Contender | None:
        """A side that has been defeated since the roll. The exchange then comes to nothing."""
        return next((it for it in (self.foe, self.mouse) if not it.standing.can_go_on), None)

    @property
    def faces_defeat(self) -> bool:
        harm = self.exchange.harm_taken
        return not self.beaten and harm > 0 and Standing.at(self.mouse.left - harm).is_defeat

    @property
    def may_manoeuvre(self) -> bool:
        return self.faces_defeat and not self.exchange.threat and self.mouse.drive_left > 0

    @property
    def endings(self) -> tuple[Ending, ...]:
        exchange = self.exchange
        if self.beaten:
            return (Ending.MARGIN,)
        if exchange.threat:
            return (Ending.MARGIN, Ending.AID) if exchange.harm_dealt else (Ending.MARGIN,)
        return (Ending.MARGIN,) if exchange.margin else (Ending.MARGIN, Ending.TRADE_BLOWS)


def pools(mouse: Mouse, attempt: Attempt, foe: Foe, struggle: Struggle) -> tuple[Pool, Pool]:
    """Each side's dice, with the bonuses that their gear earns."""
    ours = pool_for(mouse, _with_gear_bonuses(mouse, attempt, foe, struggle))
    bonuses = (Part(bonus.label, 1) for bonus in earned(foe, mouse, struggle))
    parts = (Part("Stat and skill", foe.dice), *bonuses)
    return ours, Pool(f"against {attempt.skill.label}", parts)


def face(bout: Bout, key: int, attempt: Attempt, settings: Settings, dice: Dice) -> Outcome[Bout]:
    """Starts an exchange with the foe that has this key."""
    foe = bout.contest.foe(key)
    if bout.contest.exchange_of(bout.who):
        raise Refusal(f"{bout.mouse.name} has an exchange to settle first.")
    _check_can_go_on(bout.mouse, foe)
    return _roll_both_sides(bout, foe, attempt, bout.contest.struggle, settings, dice)


def press(bout: Bout, drive: int) -> Outcome[Bout]:
    """Taps a Drive after both sides have rolled, for one more success."""
    _check_can_go_on(bout.mouse, bout.foe)
    mouse, roll, events = add_success(bout.mouse, bout.exchange.ours, drive)
    contest = bout.contest.with_exchange(replace(bout.exchange, ours=roll))
    return Bout(bout.who, mouse, contest), events


def check_desperate(bout: Bout) -> None:
    _check_can_go_on(bout.mouse, bout.foe)
    if bout.exchange.threat:
        raise Refusal("An exchange allows one desperate manoeuvre.")
    if not bout.faces_defeat:
        raise Refusal(f"This exchange is not about to defeat {bout.mouse.name}.")
    if not bout.mouse.drive_left:
        raise Refusal(f"{bout.mouse.name} has no Drive left to tap.")


def check_differs(exchange: Exchange, attempt: Attempt) -> None:
    if not exchange.differs(attempt.stat, attempt.skill):
        used = f"{exchange.stat.label} and {exchange.skill.label}"
        raise Refusal(f"It takes a different stat and skill from {used}.", about="skill")


@dataclass(frozen=True)
class ManoeuvreDeclared(Event):
    kind = "manoeuvre_declared"

    who: str
    threat: int


def manoeuvre(
    bout: Bout, drive: int, attempt: Attempt, settings: Settings, dice: Dice
) -> Outcome[Bout]:
    """Taps a Drive to roll again with another stat and skill. That tap adds nothing to the roll."""
    check_desperate(bout)
    check_differs(exchange := bout.exchange, attempt)
    mouse, tapped = tap(bout.mouse, drive)
    declared = ManoeuvreDeclared(who=mouse.name, threat=exchange.harm_taken)
    paid = replace(bout, mouse=mouse)
    bout, rolled = _roll_both_sides(paid, bout.foe, attempt, DESPERATE_STRUGGLE, settings, dice)
    contest = bout.contest.with_exchange(replace(bout.exchange, threat=exchange.harm_taken))
    return replace(bout, contest=contest), [declared, *tapped, *rolled]


@dataclass(frozen=True)
class ExchangeSettled(Event):
    kind = "exchange_settled"

    who: str
    foe: str
    # The mouse's, then the foe's.
    successes: tuple[int, int]
    desperate: bool
    ending: Ending


@dataclass(frozen=True)
class ExchangeLapsed(Event):
    kind = "exchange_lapsed"

    who: str
    foe: str
    beaten: str


def settle(bout: Bout, ending: Ending = Ending.MARGIN) -> Outcome[Bout]:
    exchange, mouse, foe = bout.exchange, bout.mouse, bout.foe
    if bout.beaten:
        lapsed = ExchangeLapsed(who=mouse.name, foe=foe.name, beaten=bout.beaten.name)
        return replace(bout, contest=bout.contest.without_exchange(bout.who)), [lapsed]
    if ending not in bout.endings:
        raise Refusal("This exchange cannot end that way.")
    dealt, taken = {
        Ending.MARGIN: (exchange.harm_dealt, exchange.harm_taken),
        Ending.TRADE_BLOWS: (1, 1),
        Ending.AID: (0, 0),
    }[ending]
    settled = ExchangeSettled(
        who=mouse.name,
        foe=foe.name,
        successes=(exchange.ours.successes, exchange.theirs.successes),
        desperate=exchange.threat > 0,
        ending=ending,
    )
    foe, struck = take_harm(foe, dealt) if dealt else (foe, [])
    mouse, hurt = take_harm(mouse, taken) if taken else (mouse, [])
    contest = bout.contest.without_exchange(bout.who).with_foe(foe)
    return Bout(bout.who, mouse, contest), [settled, *struck, *hurt]


def _check_can_go_on(*sides: Contender) -> None:
    for side in sides:
        if not side.standing.can_go_on:
            raise Refusal(f"{side.name} is defeated, and cannot go on.")


def _with_gear_bonuses(mouse: Mouse, attempt: Attempt, foe: Foe, struggle: Struggle) -> Attempt:
    if attempt.traded:
        raise Refusal("A contest is no minor task: every die is rolled.", about="traded")
    return replace(attempt, bonuses=(*earned(mouse, foe, struggle), *attempt.bonuses))


def _roll_both_sides(
    bout: Bout, foe: Foe, attempt: Attempt, struggle: Struggle, settings: Settings, dice: Dice
) -> Outcome[Bout]:
    _, opposed = pools(bout.mouse, attempt, foe, struggle)
    equipped = _with_gear_bonuses(bout.mouse, attempt, foe, struggle)
    mouse, ours, events = throw(bout.mouse, equipped, settings, dice)
    theirs, answered = opposed.roll(foe.name, settings, dice)
    exchange = Exchange(bout.who, foe.key, attempt.stat, attempt.skill, ours, theirs)
    return Bout(bout.who, mouse, bout.contest.with_exchange(exchange)), [*events, answered]
