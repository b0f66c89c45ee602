from rules.mausritter.time.calendar import Setting
from sheets.mausritter.gm.clock.whereabouts import PartyArrived
from sheets.mausritter.gm.hexmap.revealing import HexRevealed
from sheets.mausritter.gm.hexmap.travelling import PartyTravelled
from sheets.mausritter.gm.hoards.store import HoardRevealed
from tests.support.journal import end_session, happen


def recap_of(table, *events):
    table.gm.post("start-session", table.slug)
    happen(table.gm, *events)
    return end_session(table).text


def test_each_place_is_named_once_in_the_order_it_was_found(table):
    text = recap_of(
        table,
        HexRevealed(place="Forest", label="5049"),
        HexRevealed(place="Forest", label="5149"),
        PartyArrived(setting=Setting.WILD, place=""),
        PartyTravelled(place="Forest", label="5049", watches=1),
        PartyArrived(setting=Setting.SITE, place="Stumpsville"),
    )
    assert (
        text == "# Places\n\n- Forest, hex 5049\n- Forest, hex 5149 (not visited)\n- Stumpsville\n"
    )


def test_a_hoard_is_told_with_what_it_held(table):
    text = recap_of(
        table,
        HoardRevealed(name="Rat king’s chest", pips=1200, cards=["Gem", "Net"]),
        HoardRevealed(name="Nest", pips=0, cards=[]),
    )
    assert text == "# Treasure found\n\n- Rat king’s chest: 1,200p, Gem, Net\n- Nest\n"
