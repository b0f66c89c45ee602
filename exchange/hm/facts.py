"""The facts that each of HM's events must have."""

from exchange.archives.facts import Numbers, Pair, facts, list_of
from rules.hm.bonuses import Struggle
from rules.hm.contenders import Standing
from rules.hm.exchanges import Ending
from rules.hm.magic import Enchantment, Working
from rules.hm.settings import LowestFace

FACTS = {
    "mouse_made": facts("who", "winters"),
    "sheet_revised": facts("who", changes=list_of(facts("what before after"))),
    "winter_spent": facts("who place", "age"),
    "winter_uncounted": facts("who", "age"),
    "wintered_already": facts("who"),
    "faces_set": facts(lowest=LowestFace),
    "pool_rolled": facts(
        "who what",
        "succeeds_from successes",
        faces=Numbers,
        parts=list_of(facts("name", "dice successes")),
    ),
    "drive_tapped": facts("who topic", "left"),
    "roll_bettered": facts("who what", "successes"),
    "drive_refreshed": facts("who", "regained"),
    "spell_cast": facts("who", "needed short_by", working=Working, enchantment=Enchantment),
    "harm_taken": facts("who", "amount", "magical instant", left=Pair, standing=Standing),
    "recovered": facts("who", "amount", left=Pair),
    **dict.fromkeys(["spell_saved", "defeat_outlived", "foe_left"], facts("who")),
    **dict.fromkeys(["foe_added", "foe_changed"], facts("who", "dice determination")),
    "struggle_set": facts(struggle=Struggle),
    "manoeuvre_declared": facts("who", "threat"),
    "exchange_settled": facts("who foe", flags="desperate", successes=Pair, ending=Ending),
    "exchange_lapsed": facts("who foe beaten"),
    "contest_ended": facts(),
}
