"""Bennies, and what they buy."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from rules.dice import Dice
from rules.documents import Format, between
from rules.outcomes import Event, Outcome, Refusal
from rules.savage import derived, recovery, trait_rolls
from rules.savage.mouse import MOST_BENNIES, Mouse
from rules.savage.rolls import Aim, throw
from rules.savage.traits import Attribute

GM = "The GM"
_SHARING_EDGES = ("common-bond", "natural-leader", "patrol-leader")


class Reason(StrEnum):
    BY_HAND = "by_hand"
    REROLL = "reroll"
    SOAK = "soak"
    RALLY = "rally"
    GIFT = "gift"
    SESSION = "session"


@dataclass(frozen=True)
class Pot:
    """The GM's own bennies."""

    bennies: Annotated[int, between(0, MOST_BENNIES)] = 0


POT = Format(Pot)


def change(mouse: Mouse, by: int, reason: Reason = Reason.BY_HAND) -> Outcome[Mouse]:
    after, events = _recounted(mouse.name, mouse.bennies, by, reason)
    return replace(mouse, bennies=after), events


def change_pot(pot: Pot, by: int, reason: Reason = Reason.BY_HAND) -> Outcome[Pot]:
    after, events = _recounted(GM, pot.bennies, by, reason)
    return Pot(after), events


def refresh(mouse: Mouse) -> Outcome[Mouse]:
    """Resets bennies for a session, and forgets the last roll so that they cannot reroll it."""
    mouse = replace(mouse, roll=None, strike=None, blow=None)
    return change(mouse, derived.session_bennies(mouse) - mouse.bennies, Reason.SESSION)


def refresh_pot(pot: Pot, mice: int) -> Outcome[Pot]:
    return change_pot(pot, min(mice, MOST_BENNIES) - pot.bennies, Reason.SESSION)


def can_reroll(mouse: Mouse) -> bool:
    return mouse.bennies > 0 and recovery.could_do_better(mouse)


def reroll(mouse: Mouse, dice: Dice) -> Outcome[Mouse]:
    if (before := mouse.roll) is None:
        raise Refusal(f"{mouse.name} has no roll to try again.")
    if not recovery.could_do_better(mouse):
        raise Refusal("That roll has already done all that it can.")
    mouse, spent = change(mouse, -1, Reason.REROLL)
    roll, rolled = throw(mouse.name, before, dice, again=True)
    return recovery.settle(replace(mouse, roll=roll), spent + rolled, before.successes)


def can_soak(mouse: Mouse) -> bool:
    return mouse.blow is not None and not mouse.blow.tried


def soak(mouse: Mouse, dice: Dice) -> Outcome[Mouse]:
    """A Vigor roll, without the latest hit's penalty. Each success cancels one of its wounds."""
    if mouse.blow is None or not can_soak(mouse):
        raise Refusal(f"{mouse.name} has no fresh wounds to soak.")
    roll = trait_rolls.prepare(replace(mouse, harm=mouse.blow.before), Attribute.VIGOR)
    mouse, spent = change(replace(mouse, blow=replace(mouse.blow, tried=True)), -1, Reason.SOAK)
    mouse, rolled = trait_rolls.attempt(mouse, replace(roll, aim=Aim.SOAK), dice)
    return recovery.settle(mouse, spent + rolled)


def shake_off(mouse: Mouse) -> Outcome[Mouse]:
    recovery.check_shaken(mouse)
    mouse, spent = change(mouse, -1, Reason.RALLY)
    mouse, recovered = recovery.set_harm(mouse, replace(mouse.harm, shaken=False))
    return mouse, spent + recovered


def can_give(mouse: Mouse) -> bool:
    return any(map(mouse.has, _SHARING_EDGES))


def give(giver: Mouse, friend: Mouse) -> Outcome[tuple[Mouse, Mouse]]:
    if not can_give(giver):
        raise Refusal("Giving a benny takes Common Bond, Natural Leader or Patrol Leader.")
    giver.check_conscious()
    giver, given = change(giver, -1, Reason.GIFT)
    friend, taken = change(friend, 1, Reason.GIFT)
    return (giver, friend), given + taken


@dataclass(frozen=True)
class BenniesChanged(Event):
    kind = "bennies_changed"

    who: str
    before: int
    after: int
    reason: Reason


def _recounted(who: str, before: int, by: int, reason: Reason) -> tuple[int, list[Event]]:
    after = before + by
    if after < 0:
        raise Refusal(f"{who} has no bennies left.")
    if after > MOST_BENNIES:
        raise Refusal(f"Nobody holds more than {MOST_BENNIES} bennies.")
    return after, [BenniesChanged(who=who, before=before, after=after, reason=reason)]
