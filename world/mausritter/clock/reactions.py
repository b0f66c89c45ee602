"""What else moves the clock, if there is one."""

from campaigns.door import Action
from rules.mausritter.rests import Length
from rules.mausritter.time.calendar import TURNS_IN_A_DAY, TURNS_IN_A_WATCH, Setting
from rules.outcomes import Event
from sheets.mausritter.party import Party
from world.mausritter.clock.models import clock_of
from world.mausritter.clock.passing import check_nobody_is_dying, pass_time


def after_rest(action: Action, rested: Event) -> None:
    clock, length = clock_of(action.campaign), rested.facts["length"]
    if clock is None:
        return
    party = Party(action.campaign)
    if length is not Length.SHORT:
        check_nobody_is_dying(party)
    if length is Length.FULL:
        week = 7 * TURNS_IN_A_DAY
        pass_time(action, party, clock, week, provided=True, setting=Setting.SETTLEMENT)
    else:
        pass_time(action, party, clock, TURNS_IN_A_WATCH if length is Length.LONG else 1)


def after_foraging(action: Action, foraged: Event) -> None:
    """Mice who forage one after another share a Watch, until one of them goes out again."""
    clock = clock_of(action.campaign)
    if clock is None:
        return
    party = Party(action.campaign)
    # The event has only a name, which two mice may share.
    forager = next((m.character.pk for m in party.creatures() if m.thing in action.things), None)
    if forager is None:
        return
    if not clock.foragers or forager in clock.foragers:
        check_nobody_is_dying(party)
        pass_time(action, party, clock, TURNS_IN_A_WATCH)
    clock.foragers = [*clock.foragers, forager]
    action.save(clock, clock.thing)


def after_fight(action: Action, ended: Event) -> None:
    if clock := clock_of(action.campaign):
        pass_time(action, Party(action.campaign), clock, 1)


def on_meeting(action: Action, started: Event) -> None:
    """The encounter that the clock was showing has come."""
    if clock := clock_of(action.campaign):
        clock.stirring = {}
        action.save(clock, clock.thing)
