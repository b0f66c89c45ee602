from campaigns import door
from sheets.mausritter.gm.calls.models import Call
from sheets.mausritter.gm.hexmap.travelling import spend_watches
from tests.support.reading import buttons, errors, refusal, saved, words
from tests.support.stored import cards, last_entry


def ask(table, **choices):
    saved(table.gm.submit("mausritter:ask-save", table.slug, **choices))
    return Call.objects.latest("pk").pk


def answer(table, person, call, member, faces):
    person.use_real_dice()
    return person.post("mausritter:answer-save", table.slug, call, member.id, dice_earlier=faces)


def offered(person, member):
    return [name for name in buttons(person.open("sheet", member.character.slug)) if "Roll" in name]


def test_the_button_is_on_the_named_sheets_for_their_own_players(
    table, player, fellow, sorrel, burr
):
    ask(table, to=[sorrel.id])
    assert offered(player, sorrel) == ["Roll the save"]
    assert offered(fellow, sorrel) == offered(fellow, burr) == []


def test_results_gather_on_the_gms_screen(table, gm, player, fellow, sorrel, burr):
    call = ask(table, stat="wil", edge="advantage", reason="<the owl>")
    answer(table, player, call, sorrel, "15 4")
    assert "WIL save with Advantage: <the owl> Sorrel passes Burr: to roll" in words(
        gm.open("party", table.slug)
    )
    answer(table, fellow, call, burr, "15 10")
    assert "Burr fails" in words(gm.open("party", table.slug))
    assert offered(player, sorrel) == []


def test_time_clears_away_the_results_once_everyone_has_rolled(table, gm, player, sorrel):
    call = ask(table)
    saved(gm.post("mausritter:next-turn", table.slug))
    assert not Call.objects.get().closed

    answer(table, player, call, sorrel, "20")
    saved(gm.post("mausritter:next-turn", table.slug))
    assert Call.objects.get().closed

    saved(gm.post("undo", table.slug, last_entry().pk))
    assert not Call.objects.get().closed


def test_a_save_is_rolled_once(table, player, sorrel):
    call = ask(table)
    answer(table, player, call, sorrel, "20")
    assert "already rolled" in refusal(answer(table, player, call, sorrel, "1"))


def test_the_gm_can_undo_one_answer_after_another_has_come(table, gm, player, fellow, sorrel, burr):
    call = ask(table, penalty="frightened")
    answer(table, fellow, call, burr, "20")
    failure = last_entry()
    answer(table, player, call, sorrel, "1")
    assert cards(table, burr)["pack-1"] == "frightened"
    saved(gm.post("undo", table.slug, failure.pk))
    assert (cards(table, burr), offered(fellow, burr)) == ({"main-paw": "axe"}, ["Roll the save"])


def test_a_leaders_sheet_has_its_followers_button(table, player, rich, hob):
    ask(table, to=[hob.id])
    assert offered(player, rich) == ["Roll for Hob"]


def test_the_gm_rolls_for_those_who_have_not_and_a_new_call_clears_the_old(table, gm, sorrel, burr):
    call = ask(table)
    saved(gm.post("mausritter:roll-saves", table.slug, call))
    again = ask(table)
    assert [each.pk for each in Call.objects.filter(closed=False)] == [again]


def test_a_closed_call_takes_no_answer(table, gm, player, sorrel):
    call = ask(table)
    assert "Sorrel is let off." in saved(gm.post("mausritter:close-save", table.slug, call))
    assert "no longer needs" in refusal(answer(table, player, call, sorrel, "1"))


def test_someone_must_be_asked(table, gm, sorrel):
    assert errors(gm.submit("mausritter:ask-save", table.slug, to=[])) == {
        "to": "Choose at least one."
    }


def test_each_watch_of_travel_in_poor_weather_calls_for_a_str_save(table, gm, fellow, burr):
    gm.submit("mausritter:set-clock", table.slug, season="winter", weather_roll=6)
    door.perform(gm.seat, lambda action: spend_watches(action, table.party, 2))
    first, second = Call.objects.order_by("pk")
    assert (first.stat, first.reason) == ("str", "Bitter cold, Watch 1 of 2")
    answer(table, fellow, first.pk, burr, "9")
    answer(table, fellow, second.pk, burr, "10")
    assert cards(table, burr) == {"main-paw": "axe", "pack-1": "exhausted"}


def test_travel_in_fair_weather_calls_for_none(table, gm, burr):
    gm.submit("mausritter:set-clock", table.slug, season="winter", weather_roll=9)
    door.perform(gm.seat, lambda action: spend_watches(action, table.party, 2))
    assert not Call.objects.exists()


def test_a_player_who_is_watching_the_map_gets_the_button_there(table, player, sorrel):
    ask(table)
    assert "Roll the save" in buttons(player.open("mausritter:map", table.slug))
