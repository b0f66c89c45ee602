"""The facts of the events of conflicts and of the patrol's year."""

from exchange.archives.facts import Numbers, Words, facts
from exchange.mouseguard.facts import Parts
from rules.mouseguard.conflicts.ending import Compromise
from rules.mouseguard.conflicts.moves import Move
from rules.mouseguard.patrol.year import Boon

_CONFLICTS = {
    "conflict_began": facts("what against", mice=Words),
    "team_joined": facts("who team"),
    "goal_stated": facts("team goal"),
    "weapon_drawn": facts("who", arms=Words),
    "disposition_rolled": facts(
        "who team", "successes total", "doubled", parts=Parts, faces=Numbers, added=Parts
    ),
    "disposition_set": facts("team", "now start"),
    "script_written": facts("team", flags="again stand_in"),
    "actions_revealed": facts("who foe", "number", move=Move, against=Move),
    "action_rolled": facts(
        "who what", "successes", "doubled", move=Move, parts=Parts, faces=Numbers
    ),
    "action_landed": facts("who team", "effect now", "rolled succeeded", move=Move, added=Parts),
    "manoeuvre_spent": facts("team", flags="impede position disarm"),
    "disarmed": facts("who what"),
    "team_surrendered": facts("team"),
    "conflict_ended": facts("winner loser", compromise=Compromise),
    "conflict_closed": facts(flags="decided"),
}
_YEAR = {
    "turn_began": facts(flags="players"),
    "test_paid": facts("who", "left", "free"),
    "rewards_given": facts("season", "session"),
    "mouse_rewarded": facts("who", "fate persona", reasons=Words),
    "season_set": facts("season", "year session", "turned"),
    "weather_changed": facts("weather effect", flags="unseasonal"),
    "weather_foreseen": facts("who", flags="freely"),
    "winter_began": facts(numbers="year"),
    "wintered": facts("who name instead_of", boon=Boon),
    "promoted": facts("who rank what", "to"),
}

TABLE_FACTS = _CONFLICTS | _YEAR
