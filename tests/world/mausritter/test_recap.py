from rules.outcomes import event
from tests.campaigns.journal.writing import end_session, happen


def recap_of(table, *events):
    table.gm.post("start-session", table.slug)
    happen(table.gm, *events)
    return end_session(table).text


def test_each_place_is_named_once_in_the_order_it_was_found(table):
    text = recap_of(
        table,
        event("hex_revealed", place="Forest", label="5049"),
        event("hex_revealed", place="Forest", label="5149"),
        event("party_arrived", setting="wild", place=""),
        event("party_travelled", place="Forest", label="5049", watches=1),
        event("party_arrived", setting="site", place="Stumpsville"),
    )
    assert (
        text == "# Places\n\n- Forest, hex 5049\n- Forest, hex 5149 (not visited)\n- Stumpsville\n"
    )


def test_a_hoard_is_told_with_what_it_held(table):
    text = recap_of(
        table,
        event("hoard_revealed", name="Rat king’s chest", pips=1200, cards=["Gem", "Net"]),
        event("hoard_revealed", name="Nest", pips=0, cards=[]),
    )
    assert text == "# Treasure found\n\n- Rat king’s chest: 1,200p, Gem, Net\n- Nest\n"
