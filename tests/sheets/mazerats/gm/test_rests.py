import pytest

from rules.mazerats.body import Injury, Part
from rules.mazerats.gear import Supplies
from sheets.documents.models import TableDocument
from tests.support.reading import errors, filled, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes


def test_a_break_does_what_its_dialog_foretold(table, gm, odo, wyn):
    odo.given(exhaustion=2)
    wyn.given(supplies=Supplies(water=1))
    foretold = (
        "Odo rests an hour: −1 exhaustion. Eats and drinks. Wyn has no food, and recovers nothing."
    )
    assert f"{foretold} Then the hazard die" in words(gm.get("mazerats:rest-party", table.slug))
    assert f"{foretold} 4 Mishap." in saved(gm.roll("4", "mazerats:rest-party", table.slug))


def test_camp_waits_its_turn_and_afflicts_whoever_is_at_the_limit(table, gm, odo):
    odo.given(stress=1)
    with nothing_changes():
        assert (
            "too soon" in errors(gm.submit("mazerats:rest-party", table.slug, rest="camp"))["rest"]
        )
        assert "too soon" in errors(odo.does("rest", rest="camp"))["rest"]
    gm.submit("mazerats:expedition", table.slug, awake=25)
    assert "ailment of the mind" in saved(gm.submit("mazerats:rest-party", table.slug, rest="camp"))


def test_one_who_cannot_pay_stops_the_rest_unless_left_out(table, gm, odo, wyn):
    odo.given(silver=10, damage=2)
    wyn.given(silver=9)
    with nothing_changes():
        assert "Wyn has 9" in refusal(gm.submit("mazerats:rest-party", table.slug, rest="week"))
    saved(gm.submit("mazerats:rest-party", table.slug, rest="week", who=odo.slug))
    assert (odo.sheet.silver, odo.sheet.damage, wyn.sheet.silver) == (0, 0, 9)


def test_a_doctor_is_found_only_in_town(table, gm, odo):
    odo.given(silver=100, injuries=dict.fromkeys([Part.HEAD, Part.LEFT_LEG], Injury.CRIPPLED))
    plan = {"rest": "month", "tended": "left-leg", "weakened": "dexterity"}
    with nothing_changes():
        assert "not in town" in errors(odo.does("rest", **plan))["rest"]
    gm.post("mazerats:travel", table.slug, place="town")
    assert "left leg healed, −1 Dexterity. Pays 100 silver." in saved(odo.does("rest", **plan))
    assert odo.sheet.crippled == [Part.HEAD]


def test_a_sheet_with_no_table_rests_as_it_likes(player):
    player.submit("mazerats:roll", name="Drifter", profession="Tinker")
    slug = player.seat.characters.get().slug
    assert "rests a day" in saved(player.submit("mazerats:rest", slug, rest="day"))


def test_the_ration_that_hunger_took_counts_towards_one_break_only(table, gm, odo):
    gm.roll("2", "mazerats:turn", table.slug)
    assert "Drinks." in saved(odo.does("rest", rest="break"))
    assert "Eats and drinks." in saved(odo.does("rest", rest="break"))
    assert odo.sheet.supplies == Supplies(rations=1, water=1, waterskins=1, torches=3)


def test_one_adventurer_cannot_camp_twice_running(table, gm, odo, wyn):
    odo.given(damage=2)
    gm.submit("mazerats:expedition", table.slug, awake=25)
    saved(odo.does("rest", rest="camp"))
    with nothing_changes():
        assert "Odo has already camped" in errors(odo.does("rest", rest="camp"))["rest"]
    saved(wyn.does("rest", rest="camp"))


@pytest.mark.parametrize(
    ("route", "sleep"), [("rest-party", {"rest": "camp"}), ("expedition", {"awake": 0})]
)
def test_they_may_camp_again_once_the_count_of_turns_has_restarted(table, gm, odo, route, sleep):
    gm.submit("mazerats:expedition", table.slug, awake=25)
    saved(odo.does("rest", rest="camp"))
    saved(gm.submit(f"mazerats:{route}", table.slug, **sleep))
    gm.submit("mazerats:expedition", table.slug, awake=25)
    saved(odo.does("rest", rest="camp"))


def test_a_rest_in_town_takes_the_whole_party_there(table, gm, odo, wyn):
    wyn.given(supplies=Supplies(waterskins=1))
    told = saved(gm.submit("mazerats:rest-party", table.slug, rest="day", who=odo.slug))
    assert "The party comes to town." in told
    assert wyn.sheet.supplies.water == 3


def test_a_player_can_undo_their_own_camp_and_make_it_again(table, gm, odo):
    gm.submit("mazerats:expedition", table.slug, awake=25)
    saved(odo.does("rest", rest="camp"))
    saved(odo.person.post("undo", table.slug, last_entry().pk))
    saved(odo.does("rest", rest="camp"))


def test_camping_from_the_sheet_and_with_the_gm_heals_and_eats_once(table, gm, odo, wyn):
    odo.given(damage=3)
    gm.submit("mazerats:expedition", table.slug, awake=25)
    saved(odo.does("rest", rest="camp"))
    assert "Odo: 0 turns since sleep" in wyn.page
    told = saved(gm.submit("mazerats:rest-party", table.slug, rest="camp"))
    assert "Odo has already had this rest. Wyn sleeps" in told
    assert (odo.sheet.damage, odo.sheet.supplies.rations, wyn.sheet.supplies.rations) == (2, 2, 2)


def test_version_1s_camps_and_meals_still_count(table, gm, odo, wyn):
    lists = {"camped": [odo.slug], "served": [wyn.slug]}
    content = {"version": 1, "awake": 30, "latest": "hunger", **lists}
    TableDocument.objects.create(campaign=table.campaign, name="expedition", content=content)
    saved(gm.submit("mazerats:rest-party", table.slug, rest="camp"))
    assert [(it.sheet.supplies.rations, it.sheet.supplies.water) for it in (odo, wyn)] == [
        (3, 3),
        (3, 2),
    ]


def test_anothers_camp_or_the_weather_leaves_a_camp_its_undo(table, gm, odo, wyn):
    gm.submit("mazerats:expedition", table.slug, awake=25)
    saved(odo.does("rest", rest="camp"))
    camp = last_entry()
    saved(wyn.does("rest", rest="camp"))
    assert "Weather: Sleet." in saved(gm.submit("mazerats:expedition", table.slug, weather="Sleet"))
    saved(odo.person.post("undo", table.slug, camp.pk))
    assert "Wyn: 0 turns since sleep" in odo.page
    assert filled(gm.get("mazerats:expedition", table.slug))["weather"] == ["Sleet"]
    saved(odo.does("rest", rest="camp"))


def test_a_stale_eat_button_does_not_go_without(odo):
    odo.given(supplies=Supplies())
    with nothing_changes():
        assert "none left" in refusal(odo.does("consume", supply="rations", has_some="true"))


def test_the_forecast_tells_namesakes_apart(table, gm, odo, wyn):
    saved(wyn.does("details", name="Odo"))
    assert "Odo (Ash) rests an hour" in words(gm.get("mazerats:rest-party", table.slug))


def test_going_without_is_exhausting(odo):
    odo.given(supplies=Supplies(water=1))
    assert "Odo drinks. 0 left." in saved(odo.does("consume", supply="water"))
    assert "Odo goes thirsty" in saved(odo.does("consume", supply="water"))
    assert odo.sheet.exhaustion == 1
