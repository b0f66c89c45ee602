from tests.support.mouseguard.factories import MouseFactory
from tests.support.reading import refusal, saved, words
from tests.support.stored import last_entry, nothing_changes


def watch(table, person, mouse):
    return person.submit("mouseguard:watch-weather", mouse)


def test_tests_cost_nothing_in_the_gms_turn(table):
    for _ in range(2):
        saved(watch(table, table.robin, table.sorrel))


def test_in_the_players_turn_one_test_is_free_and_each_other_takes_a_check(table):
    dock = MouseFactory(player=table.robin, sheet__name="Dock", sheet__checks=1).key
    saved(table.press(table.gm, "begin-turn", whose="players"))
    assert "Dock: free test, 1 check" in table.page(table.ash, "seasons")

    assert "the free test" in saved(watch(table, table.robin, dock))
    assert "spends a check" in saved(watch(table, table.robin, dock))
    with nothing_changes():
        assert "has no checks" in refusal(watch(table, table.robin, dock))


def test_undoing_a_test_gives_back_the_free_one(table):
    saved(table.press(table.gm, "begin-turn", whose="players"))
    saved(watch(table, table.robin, table.sorrel))

    saved(table.gm.post("undo", table.slug, last_entry().pk))

    assert table.turn.tested == ()


def test_a_namesake_does_not_pay(table):
    twin = MouseFactory(player=table.ash, sheet=table.sheet(table.sorrel)).key
    saved(table.press(table.gm, "begin-turn", whose="players"))

    saved(watch(table, table.ash, twin))

    assert table.turn.tested == (twin,)


def test_a_namesake_does_not_pay_for_a_test_that_left_the_sheet_as_it_was(table):
    twin = MouseFactory(player=table.ash, sheet=table.sheet(table.sorrel)).key
    bare = {"obstacle": 1, "untrained": "bare", "faces": "1"}
    saved(table.press(table.ash, "quick-test", twin, "smith", **bare))
    saved(table.press(table.gm, "begin-turn", whose="players"))

    saved(table.press(table.ash, "quick-test", twin, "smith", **bare))

    assert table.turn.tested == (twin,)


def test_a_test_that_cannot_be_paid_for_is_refused_before_real_dice_are_asked_for(table):
    saved(table.press(table.gm, "begin-turn", whose="players"))
    saved(table.press(table.robin, "quick-test", table.sorrel, "scout", faces="4 1 1", obstacle=1))

    assert "has no checks" in words(table.robin.get("mouseguard:test", table.sorrel, "scout"))
    reply = table.press(table.robin, "quick-test", table.sorrel, "scout", obstacle=1)
    assert "has no checks" in refusal(reply)


def test_a_test_cannot_pay_for_itself_with_the_check_that_it_earns(table):
    saved(table.press(table.gm, "begin-turn", whose="players"))
    saved(table.ash.submit("mouseguard:test", table.burr, "scout"))

    reply = table.ash.submit(
        "mouseguard:test", table.burr, "scout", trait="Bold", trait_use="impede"
    )

    assert "has no checks" in refusal(reply)
