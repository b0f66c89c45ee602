import pytest

from rules.mazerats.hat import Hat, HatFilled, HatSet, NameDrawn, draw, end_session, refill
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mazerats.factories import AdventurerFactory

PLAYERS = {name: name for name in ("Ash", "Robin", "Sam")}


def drawn(hat, present, *faces):
    with scripted(*faces) as dice:
        return draw(hat, PLAYERS, present, dice)


def test_an_absent_players_name_stays_out_and_another_is_drawn():
    hat, name, events = drawn(Hat(), ["Ash", "Sam"], 2, 2)
    assert (name, hat.holds(PLAYERS)) == ("Sam", ["Ash"])
    assert [event.present for event in events] == [False, True]


def test_the_hat_is_filled_again_when_it_runs_out_in_mid_draw():
    hat, name, events = drawn(Hat(("Ash", "Robin")), ["Ash"], 1)
    assert (name, hat.out) == ("Ash", ("Ash",))
    assert list(map(type, events)) == [NameDrawn, HatFilled, NameDrawn]


def test_a_newcomer_goes_straight_in():
    assert Hat(("Ash", "Robin")).holds([*PLAYERS, "Kit"]) == ["Sam", "Kit"]


def test_everybody_present_learns_and_one_gains_a_level():
    company = {who: AdventurerFactory(name=who) for who in ("odo", "wyn", "bet")}
    with scripted(2) as dice:
        (_, after), _ = end_session(Hat(), company, PLAYERS, {"odo": "Ash", "wyn": "Robin"}, dice)
    due = [(each.lessons_due, each.levels_due) for each in after.values()]
    assert due == [(1, 0), (1, 1), (0, 0)]


def test_somebody_must_be_at_the_table():
    with scripted() as dice, pytest.raises(Refusal, match="who was at the table"):
        end_session(Hat(), {}, {}, {}, dice)


def test_the_names_are_set_by_hand():
    assert refill(Hat(("Ash",)), PLAYERS, ["Ash", "Sam"])[0] == Hat(("Robin",))


def test_setting_the_names_leaves_out_a_drawn_player_who_is_away_from_the_party():
    assert refill(Hat(("Kit", "Ash")), PLAYERS, PLAYERS)[0] == Hat(("Kit",))


def test_a_hat_that_is_emptied_by_hand_is_filled_again():
    hat, events = refill(Hat(("Ash",)), PLAYERS, [])
    assert (hat, list(map(type, events))) == (Hat(), [HatSet, HatFilled])
