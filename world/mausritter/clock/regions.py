"""The clock, as it stands above the party and as a strip on other pages."""

from typing import Any

from campaigns.live.regions import Audience, Region
from campaigns.live.scene import Scene
from rules.mausritter.mouse import Mouse
from rules.mausritter.time import encounters
from rules.mausritter.time.calendar import Setting
from sheets.mausritter.party import party_in
from world.mausritter.clock import dues
from world.mausritter.clock.models import Clock, clock_of


class ClockFace(Region):
    """Its subject is its size."""

    name = "clock"
    subjects = ("full", "strip", "line")
    template = "mausritter/clock/clock.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        clock = scene.once(clock_of)
        runs_it = audience is Audience.GM and subject != "line" and not scene.campaign.archived
        context = {"clock": clock, "size": subject, "runs_it": runs_it}
        if clock and runs_it:
            return context | {
                "dying": scene.derived(_dying),
                "stirring": clock.stirring,
                "outside": None if clock.stirring else clock.outside,
                "roll_is_next": _roll_is_next(clock),
                "dues": scene.derived(_dues),
            }
        nothing = {"stirring": None, "outside": None, "roll_is_next": False}
        return context | nothing | {"dues": [], "dying": []}


def _roll_is_next(clock: Clock) -> bool:
    setting = Setting(clock.setting)
    is_owed = encounters.is_owed(clock.time, setting, wild_rolled=clock.wild_rolled)
    return is_owed or encounters.is_due(clock.time.next_turn(), setting)


# Derived apart, so that the clock is not drawn again for every card that moves.
def _dying(scene: Scene) -> list[Mouse]:
    return [mouse for each in party_in(scene).creatures() if (mouse := each.mouse).is_dying]


def _dues(scene: Scene) -> list[dues.Due]:
    return dues.outstanding(party_in(scene))
