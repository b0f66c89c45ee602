"""The clock, as it stands above the party and as a strip on other pages."""

from collections.abc import Iterable
from typing import Any

from campaigns.live.cache import ANYTHING, Shown
from campaigns.live.regions import Audience, Region
from campaigns.state import CampaignState
from rules.mausritter.mouse import Mouse
from rules.mausritter.time import encounters
from rules.mausritter.time.calendar import Setting
from sheets.mausritter import models
from sheets.mausritter.gm.clock import dues
from sheets.mausritter.gm.clock.models import Clock, clock_of
from sheets.mausritter.party import party_in
from sheets.models import Character


class ClockFace(Region):
    """Its subject is its size."""

    name = "clock"
    subjects = ("full", "strip", "line")
    template = "mausritter/clock/clock.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        clock = state.once(clock_of)
        runs_it = audience is Audience.GM and subject != "line" and not state.campaign.archived
        context = {"clock": clock, "size": subject, "runs_it": runs_it}
        if clock and runs_it:
            return context | {
                "dying": _dying(state),
                "stirring": clock.stirring,
                "outside": None if clock.stirring else clock.outside,
                "roll_is_next": _roll_is_next(clock),
                "dues": state.derived(_dues),
            }
        nothing = {"stirring": None, "outside": None, "roll_is_next": False}
        return context | nothing | {"dues": [], "dying": []}

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        if audience is not Audience.GM:
            return [Clock]
        # A due also says who has food or pips for it.
        return (
            [ANYTHING]
            if state.derived(_dues)
            else [Clock, Character, models.Mouse, models.Construction]
        )


def _roll_is_next(clock: Clock) -> bool:
    setting = Setting(clock.setting)
    is_owed = encounters.is_owed(clock.time, setting, wild_rolled=clock.wild_rolled)
    return is_owed or encounters.is_due(clock.time.next_turn(), setting)


def _dying(state: CampaignState) -> list[Mouse]:
    return [mouse for each in party_in(state).creatures() if (mouse := each.mouse).is_dying]


def _dues(state: CampaignState) -> list[dues.Due]:
    return dues.outstanding(party_in(state))
