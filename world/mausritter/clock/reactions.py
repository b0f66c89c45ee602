"""What else moves the clock, if there is one."""

from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter.rests import Length
from rules.mausritter.time.calendar import TURNS_IN_A_DAY, TURNS_IN_A_WATCH, Setting
from rules.outcomes import Event, Refusal
from sheets.mausritter.party import Party
from world.mausritter.clock.models import clock_of
from world.mausritter.clock.passing import pass_time


def after_rest(action: Action, rested: Event) -> None:
    clock, length = clock_of(action.campaign), rested.facts["length"]
    if clock is None:
        return
    if length is not Length.SHORT:
        _check_nobody_is_dying(Party(action.campaign))
    if length is Length.FULL:
        pass_time(action, clock, 7 * TURNS_IN_A_DAY, provided=True, setting=Setting.SETTLEMENT)
    else:
        pass_time(action, clock, TURNS_IN_A_WATCH if length is Length.LONG else 1)


def after_foraging(action: Action, foraged: Event) -> None:
    """Mice who forage one after another share a Watch, until one of them goes out again."""
    clock, who = clock_of(action.campaign), foraged.facts["who"]
    party = Party(action.campaign)
    if clock is None or action.things.isdisjoint(each.thing for each in party.creatures()):
        return
    if not clock.foragers or who in clock.foragers:
        _check_nobody_is_dying(party)
        pass_time(action, clock, TURNS_IN_A_WATCH)
    clock.foragers = [*clock.foragers, who]
    action.save(clock, clock.thing)


def after_fight(action: Action, ended: Event) -> None:
    if clock := clock_of(action.campaign):
        pass_time(action, clock, 1)


def _check_nobody_is_dying(party: Party) -> None:
    """Only the GM's own hand on the clock should cost a life."""
    if dying := [each.name for each in party.creatures() if each.mouse.is_dying]:
        message = _("Tend %(names)s first: that takes longer than they have to live.")
        raise Refusal(message % {"names": ", ".join(dying)})
