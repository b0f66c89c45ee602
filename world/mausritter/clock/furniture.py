from types import SimpleNamespace

from campaigns.registry import Furniture
from rules.mausritter.time.calendar import TURNS_IN_A_DAY, TURNS_IN_A_WATCH
from rules.mausritter.time.encounters import TURNS_BETWEEN_ROLLS
from world.mausritter.clock import labels, reactions
from world.mausritter.clock.regions import ClockFace

_HELPERS = SimpleNamespace(
    TURNS_BETWEEN_ROLLS=TURNS_BETWEEN_ROLLS,
    TURNS_IN_A_DAY=TURNS_IN_A_DAY,
    TURNS_IN_A_WATCH=TURNS_IN_A_WATCH,
    labels=labels,
)

FURNITURE = Furniture(
    regions=[ClockFace()],
    wording=["mausritter/clock/events.html"],
    reactions={
        "party_rested": reactions.after_rest,
        "foraged": reactions.after_foraging,
        "fight_started": reactions.on_meeting,
        "fight_ended": reactions.after_fight,
    },
    places={
        "above-party": "mausritter/clock/places/full.html",
        "clock": "mausritter/clock/places/strip.html",
        "above-sheet": "mausritter/clock/places/line.html",
    },
    template_helpers={"calendar": _HELPERS},
)
