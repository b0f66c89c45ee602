from types import SimpleNamespace

from campaigns.registry import Furniture
from rules.mausritter.time.calendar import TURNS_IN_A_DAY, TURNS_IN_A_WATCH
from rules.mausritter.time.encounters import TURNS_BETWEEN_ROLLS
from world.mausritter.clock import comings, labels, reactions, whereabouts
from world.mausritter.clock.regions import ClockFace

_HELPERS = SimpleNamespace(
    TURNS_BETWEEN_ROLLS=TURNS_BETWEEN_ROLLS,
    TURNS_IN_A_DAY=TURNS_IN_A_DAY,
    TURNS_IN_A_WATCH=TURNS_IN_A_WATCH,
    dues_on_leaving=comings.dues_on_leaving,
    labels=labels,
)

FURNITURE = Furniture(
    regions=[ClockFace()],
    wording=["mausritter/clock/events.html"],
    reactions={
        "status_changed": comings.on_new_status,
        "leader_changed": comings.on_new_leader,
        "rallied": comings.on_rally,
        "character_deleted": comings.on_deletion,
        "character_restored": comings.on_return,
        "lore_deleted": whereabouts.forget_place,
        "fight_started": reactions.on_meeting,
        "fight_ended": reactions.after_fight,
    },
    places={
        "above-party": "mausritter/clock/places/full.html",
        "clock": "mausritter/clock/places/strip.html",
        "above-sheet": "mausritter/clock/places/line.html",
        "leaving": "mausritter/clock/places/leaving.html",
    },
    template_helpers={"calendar": _HELPERS},
)
