import pytest

from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.models import Mouse
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import filled, refusal, saved, words
from tests.support.stored import (
    nothing_changes,
)

FORAGE, CAMP = "mausritter:forage", "mausritter:rest-party"


def test_foragers_share_a_watch_until_one_goes_out_again(table, gm, sorrel, burr, set_clock):
    set_clock("wild")
    watches = []
    for forager in (sorrel, burr, sorrel):
        gm.post(FORAGE, forager.character.slug)
        watches.append(clock_of(table.campaign).watch)
    assert watches == ["afternoon", "afternoon", "evening"]


def test_two_foragers_of_one_name_share_a_watch(table, gm, fellow, sorrel, set_clock):
    namesake = MouseFactory(table=table, player=fellow, name="Sorrel")
    set_clock("wild")
    for forager in (sorrel, namesake):
        saved(gm.post(FORAGE, forager.character.slug))
    assert clock_of(table.campaign).watch == "afternoon"


def test_a_player_who_forages_neither_rolls_nor_sees_the_encounter_die(
    table, gm, player, sorrel, set_clock
):
    set_clock("wild", watch="afternoon")
    player.use_real_dice()
    reply = saved(player.post(FORAGE, sorrel.character.slug, dice_earlier="2"))
    assert "A Watch passes." in reply
    assert "Only you" not in reply
    assert "Only you" in words(gm.open("party", table.slug))


def test_nobody_dies_of_anothers_foraging_or_of_the_partys_camp(
    table, gm, player, sorrel, burr, set_clock
):
    Mouse.objects.filter(pk=burr.row.pk).update(footing="down")
    set_clock("wild")
    with nothing_changes():
        assert "Tend Burr first" in refusal(player.post(FORAGE, sorrel.character.slug))
        assert "Tend Burr first" in refusal(gm.submit(CAMP, table.slug, length="long"))


def test_nobody_forages_in_a_fight(table, gm, player, sorrel):
    gm.submit("mausritter:start-fight", table.slug)
    with nothing_changes():
        assert "middle of a fight" in refusal(player.post(FORAGE, sorrel.character.slug))


@pytest.mark.parametrize("setting", ["site", "settlement"])
def test_mice_forage_only_in_the_wild(player, dock, set_clock, setting):
    set_clock(setting)
    with nothing_changes():
        for ask in (player.get, player.post):
            assert f"party in a {setting}" in refusal(ask(FORAGE, dock.character.slug))


def test_a_mouse_at_home_does_not_forage(player, dock, set_clock):
    set_clock("wild")
    player.submit("status", dock.character.slug, status="home")
    assert "not with the party" in refusal(player.post(FORAGE, dock.character.slug))


@pytest.mark.parametrize("route", ["forage", "recruit"])
def test_a_mouse_at_no_dex_goes_nowhere(table, gm, route):
    still = MouseFactory(table=table, DEX=(0, 9))
    with nothing_changes():
        assert "cannot move" in refusal(gm.submit(f"mausritter:{route}", still.character.slug))


def test_what_moves_the_clock_says_so_first(table, gm, player, dock, burr, set_clock):
    set_clock("wild")
    assert "moves on a Watch for the whole party" in words(player.get(FORAGE, dock.character.slug))
    assert "moves on a week" in words(gm.submit(CAMP, table.slug, length="full", preview=1))
    saved(player.submit(FORAGE, dock.character.slug))
    assert "no more time passes" in words(gm.get(FORAGE, burr.character.slug))


def test_a_dialog_that_promised_no_time_passes_none(table, gm, dock, burr, set_clock):
    set_clock("wild")
    saved(gm.submit(FORAGE, dock.character.slug))
    stale = filled(gm.get(FORAGE, burr.character.slug))
    gm.post("mausritter:next-turn", table.slug)
    with nothing_changes():
        told = gm.post(FORAGE, burr.character.slug, **stale)
    assert "takes a Watch of its own" in refusal(told)
    saved(gm.post(FORAGE, burr.character.slug, **filled(told)))
    assert clock_of(table.campaign).watch == "evening"
