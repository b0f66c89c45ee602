"""What happens on the GM's screen."""

from typing import Literal

from exchange.archives.facts import Number, Numbers, Said, Words, facts, list_of
from exchange.mausritter.archive.facts.sheets import SAVE, WHO, WHO_AND_CARD, SwordPower
from rules.mausritter.attacks import Opening
from rules.mausritter.fights.fighters import Surprise
from rules.mausritter.fights.foes import Fate
from rules.mausritter.saves import Edge
from rules.mausritter.scores import Stat
from rules.mausritter.time.calendar import Season, Setting, Watch
from world.mausritter.lore.models import Lore

_WHEN = tuple[Number, Watch, Number]
_NAME = facts("name")
# Older logs have only the total.
_ADDED_FACES: tuple[object, list[int]] = (Numbers, [])

_CALLS = {
    "save_asked": facts("reason", names=Words, stat=Stat, edge=Edge),
    "save_closed": facts(stat=Stat, results=list[tuple[Said, bool | None]]),
}
_CLOCK = {
    **dict.fromkeys(["clock_started", "clock_stopped", "day_settled"], facts()),
    "clock_set": facts("weather", when=_WHEN, season=Season),
    "time_passed": facts(numbers="turns", when=_WHEN),
    "season_turned": facts(season=Season),
    "weather_rolled": facts("weather", "day", "poor", faces=Numbers),
    "nothing_stirred": facts(faces=Numbers),
    "something_stirred": facts(
        "what",
        "face row",
        "omen",
        when=_WHEN,
        hour=Number | None,
        o_clock=Number | None,
        row_faces=_ADDED_FACES,
    ),
    "encounters_chosen": _NAME,
    "party_arrived": facts("place", setting=Setting),
    "phantom_faded": WHO,
    "went_without": facts("who", "copies", condition=Literal["hungry", "exhausted"]),
    "left_unpaid": facts("who owed", "pips"),
    "due_waived": facts("who", want=Literal["food", "rest", "wages", "upkeep"]),
}
_FACTIONS = {
    **dict.fromkeys(["faction_founded", "faction_edited", "faction_deleted"], facts("faction")),
    "goal_written": facts("faction goal", "marked needed"),
    **dict.fromkeys(["goal_chosen", "goal_deleted", "goal_finished"], facts("faction goal")),
    "faction_rolled": facts(
        "faction goal rival", "face marks marked needed", helping=Words, opposing=Words
    ),
    "faction_meddled_with": facts("faction goal", "marks marked needed"),
    "resource_gained": facts("faction resource"),
    "resource_lost": facts("faction resource left"),
}
_FIGHTS = {
    "fight_started": facts(foes=Words, surprise=Surprise),
    "order_rolled": facts(saves=list_of(SAVE)),
    **dict.fromkeys(["foes_joined", "morale_waived"], facts(foes=Words)),
    **dict.fromkeys(["foe_removed", "foe_rewritten"], WHO),
    "round_began": facts(numbers="round"),
    "turn_taken": facts("who", flags="acted"),
    "order_changed": facts("who", flags="first"),
    "fight_ended": facts(
        numbers="rounds", foes=list_of(facts("name", fate=Fate)), held=list_of(facts("who state"))
    ),
    "foe_hit": facts("who", flags="felt"),
    "foe_fate": facts("who", fate=Fate),
    "foe_attacked": facts("who attack target", "face", opening=Opening),
    "critical_effect": facts("who effect"),
    "strength_sapped": facts("cause", "face"),
    "state_ended": facts("who state"),
    "sword_woke": facts("sword", power=SwordPower),
    "sword_cured": WHO_AND_CARD,
    "power_used": facts("who power effect", faces=Numbers),
    "powers_rerolled": facts("who", powers=Words),
    "reaction_rolled": facts("cursed_by reaction", faces=Numbers),
    **dict.fromkeys(["creature_kept", "creature_deleted"], _NAME),
}
_MAP = {
    "map_begun": facts(),
    "hexes_added": facts(labels=Words),
    **dict.fromkeys(["hex_removed", "hex_edited", "hex_hidden"], facts("label")),
    "hex_noted": facts("who label"),
    "hex_rolled": facts("label", results=Words, faces=Numbers),
    "hex_revealed": facts("place label"),
    "party_travelled": facts("place label", "watches"),
    "party_entered": facts("place"),
    **dict.fromkeys(["lore_pinned", "lore_unpinned"], facts("name label")),
    "pin_known": facts("name label", flags="known"),
}
_HOARDS = {
    "hoard_rolled": facts("name", faces=Numbers, finds=Words),
    "hoard_renamed": facts("name was"),
    "hoard_deleted": _NAME,
    "find_changed": facts("hoard find was"),
    "find_removed": facts("hoard find"),
    "hoard_revealed": facts("name", "pips", cards=Words),
    "hoard_shown": facts("name", flags="shown"),
    "find_taken": facts("who find hoard", flags="stashed"),
    "hoard_stashed": facts("name", finds=Words),
    "lost_mouse_joined": facts("who follower"),
}
_LORE = {
    "lore_rolled": facts("name", sort=Lore.Kind),
    "lore_revised": facts("name", changes=list[tuple[Said, Said]]),
    "lore_deleted": _NAME,
    "room_changed": facts(
        "site", "number", change=Literal["added", "ticked", "unticked", "rerolled", "edited"]
    ),
    "room_removed": facts("site", "number"),
    **dict.fromkeys(["roll_table_made", "roll_table_changed", "roll_table_deleted"], _NAME),
    "roll_table_rolled": facts(
        "name text",
        "face",
        faces=_ADDED_FACES,
        meaning=Literal["true", "partly", "false", "common", "uncommon", "strange"] | None,
    ),
    "roll_table_told": facts("text", flags="hearsay"),
}

FACTS = _CALLS | _CLOCK | _FACTIONS | _FIGHTS | _MAP | _HOARDS | _LORE
