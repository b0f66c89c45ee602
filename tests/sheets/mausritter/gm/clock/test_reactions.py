import pytest

from rules.mausritter.time.calendar import Time, Watch
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.models import Mouse
from tests.support.reading import refusal, saved, words
from tests.support.stored import SHEETS, cards, last_entry, nothing_changes, rows


@pytest.mark.parametrize(
    ("length", "then"),
    [
        ("short", Time(turn=1)),
        ("long", Time(watch=Watch.AFTERNOON)),
        ("full", Time(day=8, day_of_season=8)),
    ],
)
def test_the_partys_rest_moves_the_clock_and_shares_its_undo(
    table, gm, sorrel, set_clock, length, then
):
    set_clock()
    before = rows(("clock", *SHEETS))
    saved(gm.submit("mausritter:rest-party", table.slug, length=length))
    assert clock_of(table.campaign).time == then
    assert "day’s end" not in words(gm.open("party", table.slug))
    gm.post("undo", table.slug, last_entry().pk)
    assert rows(("clock", *SHEETS)) == before


def test_one_mouses_rest_leaves_the_clock_alone(table, player, sorrel, set_clock):
    set_clock()
    saved(player.submit("mausritter:rest", sorrel.character.slug, length="long"))
    assert clock_of(table.campaign).time == Time()


def test_a_rest_starts_no_clock(table, gm, sorrel):
    saved(gm.submit("mausritter:rest-party", table.slug, length="long"))
    assert clock_of(table.campaign) is None


@pytest.mark.parametrize(("douse", "torches"), [("on", "torches **"), ("", "torches ***")])
def test_lights_are_put_out_for_the_night_unless_the_gm_says_not(
    table, gm, sorrel, set_clock, douse, torches
):
    gm.post("mausritter:light", *table.card(sorrel, "pack-2"))
    set_clock()
    gm.submit("mausritter:rest-party", table.slug, length="long", douse=douse)
    assert cards(table, sorrel)["pack-2"] == torches


def test_foragers_share_a_watch_until_one_goes_out_again(table, gm, sorrel, burr, set_clock):
    set_clock("wild")
    watches = []
    for forager in (sorrel, burr, sorrel):
        gm.post("mausritter:forage", forager.character.slug)
        watches.append(clock_of(table.campaign).watch)
    assert watches == ["afternoon", "afternoon", "evening"]


def test_two_foragers_of_one_name_share_a_watch(table, gm, fellow, sorrel, set_clock):
    namesake = table.add_mouse(fellow, "Sorrel")
    set_clock("wild")
    for forager in (sorrel, namesake):
        saved(gm.post("mausritter:forage", forager.character.slug))
    assert clock_of(table.campaign).watch == "afternoon"


def test_a_player_who_forages_neither_rolls_nor_sees_the_encounter_die(
    table, gm, player, sorrel, set_clock
):
    set_clock("wild", watch="afternoon")
    player.use_real_dice()
    reply = saved(player.post("mausritter:forage", sorrel.character.slug, dice_earlier="2"))
    assert "A Watch passes." in reply
    assert "Only you" not in reply
    assert "Only you" in words(gm.open("party", table.slug))


def test_nobody_dies_of_anothers_foraging_or_of_the_partys_camp(
    table, gm, player, sorrel, burr, set_clock
):
    Mouse.objects.filter(pk=burr.row.pk).update(footing="down")
    set_clock("wild")
    with nothing_changes():
        assert "Tend Burr first" in refusal(player.post("mausritter:forage", sorrel.character.slug))
        assert "Tend Burr first" in refusal(
            gm.submit("mausritter:rest-party", table.slug, length="long")
        )


def test_nobody_forages_in_a_fight(table, gm, player, sorrel):
    gm.submit("mausritter:start-fight", table.slug)
    with nothing_changes():
        assert "middle of a fight" in refusal(
            player.post("mausritter:forage", sorrel.character.slug)
        )


def test_a_fight_clears_the_encounter_from_the_clock_and_takes_a_turn(table, gm, set_clock):
    set_clock()
    gm.use_real_dice()
    gm.post("mausritter:roll-encounter", table.slug, dice_earlier="1")
    assert "no encounter table" in words(gm.open("party", table.slug))
    gm.submit("mausritter:start-fight", table.slug)
    gm.post("mausritter:end-fight", table.slug)
    clock = clock_of(table.campaign)
    assert (clock.stirring, clock.turn) == ({}, 1)
