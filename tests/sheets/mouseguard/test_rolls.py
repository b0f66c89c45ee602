import pytest

from rules.mouseguard.conditions import Condition
from rules.mouseguard.ratings import Rating
from tests.support.mouseguard.factories import MouseFactory
from tests.support.reading import errors, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes


def test_one_tap_rolls_a_rating_less_its_conditions_and_marks_it(table):
    table.press(table.ash, "condition", table.burr, condition="injured", on="true")
    reply = table.press(table.ash, "quick-test", table.burr, "fighter", obstacle=3, faces="6 4 1")
    assert "3 successes against Ob 3. Fighter 4, Injured −1." in saved(reply)
    assert table.sheet(table.burr).record("fighter") == Rating(4, passes=1)


def test_the_books_way_a_six_scores_one(table):
    saved(table.press(table.gm, "sixes", sixes="open"))
    reply = table.press(table.ash, "quick-test", table.burr, "will", obstacle=3, faces="6 4 3 1")
    assert "Burr fails a test of Will." in saved(reply)


def test_the_pool_is_shown_by_its_parts_before_it_is_rolled(table):
    declared = {"helpers": [table.sorrel], "gear": "on", "persona": 1, "preview": 1}
    with nothing_changes():
        reply = table.ash.submit("mouseguard:test", table.burr, "orator", **declared)
    assert "4D Will 4Sorrel +1Gear +1Beginner’s Luck −3Persona +1" in words(reply)


def test_a_trait_against_oneself_earns_a_check(table):
    table.ash.roll("1 1", "mouseguard:test", table.burr, "scout", trait="Bold", trait_use="impede")
    assert table.sheet(table.burr).checks == 1


def test_a_versus_test_rolls_for_the_opponent(table):
    reply = table.ash.roll(
        "5 4 1 4 1", "mouseguard:test", table.burr, "scout", obstacle="versus", opposing=2
    )
    assert "2 successes against 1" in saved(reply)


def test_persona_that_the_mouse_lacks_is_refused(table):
    with nothing_changes():
        reply = table.robin.submit("mouseguard:test", table.sorrel, "scout", persona=1)
    assert "persona" in errors(reply)


def test_the_last_mark_advances_a_skill_and_undo_takes_it_back(table):
    table.ash.submit("mouseguard:rating", table.burr, "scout", passes=3, fails=1)
    reply = table.press(table.ash, "quick-test", table.burr, "scout", obstacle=2, faces="1 2 3")
    assert "Burr advances to Scout 4." in saved(reply)
    saved(table.gm.post("undo", table.slug, last_entry().pk))
    assert table.sheet(table.burr).record("scout") == Rating(3, 3, 1)


def test_a_second_chance_turns_a_fail_into_a_pass_once(table):
    table.press(table.ash, "quick-test", table.burr, "scout", obstacle=2, faces="4 2 1")
    saved(
        table.press(table.ash, "second-chance", table.burr, chance="wise-fate:Owl-wise", faces="5")
    )
    burr = table.sheet(table.burr)
    assert (burr.record("scout"), burr.fate) == (Rating(3, passes=1), 0)
    again = table.press(table.ash, "second-chance", table.burr, chance="trait:Calm")
    assert "That cannot change the last test now." in refusal(again)


def test_conditions_are_recovered_in_order(table):
    for condition in ("tired", "angry"):
        table.press(table.ash, "condition", table.burr, condition=condition, on="true")
    with nothing_changes():
        reply = table.ash.submit("mouseguard:recover", table.burr, "tired")
    assert "Burr must first recover from being Angry." in refusal(reply)
    saved(table.ash.roll("4 4 1 1", "mouseguard:recover", table.burr, "angry"))
    assert table.sheet(table.burr).conditions == (Condition.TIRED,)


def test_what_the_game_lacks_is_not_found(table):
    assert table.ash.get("mouseguard:test", table.burr, "juggler").status_code == 404
    assert table.ash.get("mouseguard:recover", table.burr, "bored").status_code == 404


def test_a_second_chance_ends_with_the_session(table):
    table.press(table.ash, "quick-test", table.burr, "scout", obstacle=2, faces="4 2 1")
    assert "Second chance" in words(table.ash.open("sheet", table.burr))
    saved(table.gm.submit("mouseguard:rewards", table.slug))
    assert "Second chance" not in words(table.ash.open("sheet", table.burr))


@pytest.mark.parametrize(
    ("tested", "faces", "obstacle", "cured"),
    [("cook", "4 1", 2, False), ("cook", "4 4", 2, True), ("resources", "4 1 1", 1, True)],
)
def test_cook_cures_hunger_at_ob_2_and_resources_at_ob_1(table, tested, faces, obstacle, cured):
    rue = MouseFactory(
        player=table.ash, sheet__name="Rue", sheet__conditions=(Condition.HUNGRY,)
    ).key

    shown = table.press(table.ash, "recover", rue, "hungry", tested=tested, preview=1)
    said = saved(table.ash.roll(faces, "mouseguard:recover", rue, "hungry", tested=tested))

    assert f"Ob {obstacle}" in words(shown)
    assert f"against Ob {obstacle}" in said
    assert (not table.sheet(rue).conditions) == cured


def test_recovery_does_not_open_for_a_condition_that_has_gone(table):
    assert "is not Tired" in refusal(table.ash.get("mouseguard:recover", table.burr, "tired"))
