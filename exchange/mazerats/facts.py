"""The facts that each kind of event must have."""

from typing import Annotated

from exchange.archives.facts import Numbers, Said, Words, facts, list_of
from exchange.records import one_of
from rules.mazerats import tallies
from rules.mazerats.adventurer import Training
from rules.mazerats.body import Injury, Part, Stat
from rules.mazerats.entries import Listing
from rules.mazerats.expedition import Hazard, Place
from rules.mazerats.gear import Light, Supply
from rules.mazerats.rests import Rest

_ROLL = facts(
    "proficiency",
    "base succeeds_to successes",
    stat=Stat,
    training=Training,
    modifiers=list_of(facts("source", "dice")),
    faces=Numbers,
)

FACTS = {
    "adventurer_made": facts("who profession", faces=Numbers),
    "details_changed": facts("who"),
    "tally_set": facts("who", "before after", tally=Annotated[Said, one_of(*tallies.LIMITS)]),
    **dict.fromkeys(["entry_revised", "entry_removed"], facts("who name", listing=Listing)),
    "entry_renamed": facts("who before after"),
    "mastery_set": facts("who name", flags="mastered"),
    "check_rolled": facts("who", "needed", "passed", roll=_ROLL),
    "attack_rolled": facts("who weapon", "dodge damage", roll=_ROLL),
    "damage_taken": facts("who", "amount before after"),
    "part_hurt": facts("who", "face", "grave", part=Part, injury=Injury),
    "part_marked": facts("who", part=Part, injury=Injury),
    "afflicted": facts("who", flags="mental"),
    **dict.fromkeys(["affliction_noted", "proficiency_gained"], facts("who name")),
    "gained": facts("who what", "price"),
    "consumed": facts("who", "left", supply=Supply),
    "went_without": facts("who", supply=Supply),
    "refilled": facts("who", "water"),
    "light_set": facts("who", light=Light),
    "light_burnt": facts("who", "left", light=Light),
    "levelled": facts("who", "level health"),
    "stat_tried": facts("who", "face before after", stat=Stat),
    "slot_gained": facts("who", "slots"),
    "spell_cast": facts("who spell"),
    "travelled": facts(place=Place),
    "expedition_set": facts("weather", "awake", "trace"),
    "hazard_rolled": facts("", "face", "traced", place=Place, hazard=Hazard),
    "camp_missed": facts(numbers="awake"),
    "sleep_missed": facts("who", "awake"),
    "weather_set": facts("weather"),
    "trace_set": facts(flags="trace"),
    "rested_already": facts("who"),
    "party_rested": facts(rest=Rest),
    "rested": facts(
        "who",
        "price exhaustion stress damage",
        rest=Rest,
        used=list[Supply],
        healed=list[Part],
        weakened=list[Stat],
    ),
    "rest_wasted": facts("who", lacking=list[Supply]),
    "hat_filled": facts(),
    "hat_set": facts(names=Words),
    "name_drawn": facts("name", "face among", "present"),
    "session_rewarded": facts("who", learners=Words),
}
