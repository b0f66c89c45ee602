from types import SimpleNamespace

from campaigns.registry import Feature
from rules.mausritter.damage import Rallied
from rules.mausritter.time.calendar import TURNS_IN_A_DAY, TURNS_IN_A_WATCH
from rules.mausritter.time.encounters import TURNS_BETWEEN_ROLLS
from sheets.characters import CharacterDeleted, CharacterRestored, LeaderChanged, StatusChanged
from sheets.mausritter.gm.clock import comings, labels, reactions, whereabouts
from sheets.mausritter.gm.clock.regions import ClockFace
from sheets.mausritter.gm.fights.rounds import FightEnded
from sheets.mausritter.gm.fights.starting import FightStarted
from sheets.mausritter.gm.lore.writing import LoreDeleted

_HELPERS = SimpleNamespace(
    TURNS_BETWEEN_ROLLS=TURNS_BETWEEN_ROLLS,
    TURNS_IN_A_DAY=TURNS_IN_A_DAY,
    TURNS_IN_A_WATCH=TURNS_IN_A_WATCH,
    dues_on_leaving=comings.dues_on_leaving,
    labels=labels,
)

FEATURE = Feature(
    regions=[ClockFace()],
    wording=["mausritter/clock/events.html"],
    reactions={
        StatusChanged: comings.on_new_status,
        LeaderChanged: comings.on_new_leader,
        Rallied: comings.on_rally,
        CharacterDeleted: comings.on_deletion,
        CharacterRestored: comings.on_return,
        LoreDeleted: whereabouts.forget_place,
        FightStarted: reactions.on_meeting,
        FightEnded: reactions.after_fight,
    },
    places={
        "above-party": "mausritter/clock/places/full.html",
        "clock": "mausritter/clock/places/strip.html",
        "above-sheet": "mausritter/clock/places/line.html",
        "leaving": "mausritter/clock/places/leaving.html",
    },
    template_helpers={"calendar": _HELPERS},
)
