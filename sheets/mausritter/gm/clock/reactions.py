"""What else the clock follows, if there is one."""

from campaigns.door import Action
from rules.outcomes import Event
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.gm.clock.passing import pass_time
from sheets.mausritter.gm.clock.whereabouts import forget_the_wilds
from sheets.mausritter.party import Party


def after_fight(action: Action, ended: Event) -> None:
    if clock := clock_of(action.campaign):
        pass_time(action, Party(action.campaign), clock, 1)


def on_meeting(action: Action, started: Event) -> None:
    """The encounter that the clock was showing has come."""
    if clock := clock_of(action.campaign):
        if not clock.stirring:
            forget_the_wilds(clock)
        clock.stirring = {}
        action.save(clock, clock.thing)
