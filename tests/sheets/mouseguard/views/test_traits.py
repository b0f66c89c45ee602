from rules.mouseguard.traits import Trait
from sheets.mouseguard.traits import tag_of
from tests.support.reading import errors, refusal, saved
from tests.support.stored import nothing_changes

BOLD = tag_of(Trait("Bold"))


def test_a_sixth_trait_must_take_the_place_of_another(table):
    for name in ("Tall", "Quiet"):
        saved(table.ash.submit("mouseguard:add-trait", table.burr, name=name))
    with nothing_changes():
        reply = table.ash.submit("mouseguard:add-trait", table.burr, name="Odd")
    assert errors(reply) == {"name": "Burr has 5 traits, so one must make way."}
    saved(table.ash.submit("mouseguard:add-trait", table.burr, name="Odd", instead_of="Bold"))
    assert table.sheet(table.burr).traits[0] == Trait("Odd")


def test_raising_a_trait_takes_three_checks(table):
    with nothing_changes():
        reply = table.press(table.ash, "charge-trait", table.burr, BOLD)
    assert "That takes 3 checks, and Burr has 0." in refusal(reply)


def test_a_button_for_a_trait_that_has_gone_touches_no_other(table):
    saved(table.press(table.ash, "drop-trait", table.burr, BOLD))
    with nothing_changes():
        reply = table.press(table.ash, "drop-trait", table.burr, BOLD)
    assert "That is no longer on the sheet." in refusal(reply)
