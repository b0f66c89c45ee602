import pytest

from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import errors, refusal, saved, words
from tests.support.stored import cards, held, nothing_changes, score

REST = "mausritter:rest"
REST_PARTY = "mausritter:rest-party"


@pytest.fixture
def dock(table, player):
    places = {"pack-1": "rations", "pack-2": "exhausted", "pack-3": "injured"}
    return MouseFactory(
        table=table, player=player, name="Dock", places=places, pips=30, HP=(1, 6), STR=(5, 9)
    )


@pytest.mark.parametrize(
    ("length", "forecast", "hp", "left", "pips"),
    [
        ("short", "HP 1/6 regains d6+1", 4, ["rations", "exhausted", "injured"], 30),
        ("long", "HP 1 → 6 Clears Exhausted Marks a dot", 6, ["rations *", "injured"], 30),
        ("full", "STR 5 → 9 HP 1 → 6 Clears Exhausted, Injured Pays 20p", 6, ["rations"], 10),
    ],
)
def test_a_rest_does_what_its_preview_said(table, player, dock, length, forecast, hp, left, pips):
    player.use_real_dice()
    with nothing_changes():
        preview = player.submit(REST, dock.character.slug, length=length, preview=1)
    assert forecast in words(preview)
    reply = player.submit(REST, dock.character.slug, length=length, dice_earlier="2")
    assert f"Dock takes a {length} rest." in saved(reply)
    assert score(table, dock, "HP") == (hp, 6)
    assert (list(cards(table, dock).values()), held(table, dock).pips) == (left, pips)


def test_a_short_rest_shows_its_die(player, dock):
    player.use_real_dice()
    assert "2 +1. HP 1 → 4." in saved(player.submit(REST, dock.character.slug, dice_earlier="2"))


def test_board_matters_only_to_a_full_rest(player, dock):
    slug, junk = dock.character.slug, {f"board-{dock.id}": "lots"}
    assert list(errors(player.submit(REST, slug, length="full", **junk))) == [f"board-{dock.id}"]
    saved(player.submit(REST, slug, length="long", **junk))


def test_the_gm_rests_all_who_are_active_or_only_some(table, gm, player, dock, burr):
    home = MouseFactory(table=table, player=player, name="Homebody", HP=(1, 6))
    player.post("status", home.character.slug, status="home")
    some = saved(gm.submit(REST_PARTY, table.slug, length="long", **{f"rests-{dock.id}": []}))
    assert "Burr sleeps hungry." in some
    assert score(table, dock, "HP") == (1, 6)
    saved(gm.submit(REST_PARTY, table.slug, length="long", **{f"rests-{home.id}": "on"}))
    assert (score(table, dock, "HP"), score(table, home, "HP")) == ((6, 6), (1, 6))


def test_one_who_cannot_pay_stops_the_whole_rest(table, gm, dock, burr):
    with nothing_changes():
        reply = gm.submit(REST_PARTY, table.slug, length="full", **{f"board-{burr.id}": "20"})
        assert "Burr has 0 pips, too few for 20p of board." in refusal(reply)
        assert "Choose who rests." in refusal(gm.post(REST_PARTY, table.slug, length="short"))


def test_a_follower_rests_with_its_leader(table, player):
    dock = MouseFactory(
        table=table,
        player=player,
        name="Dock",
        follower={"pack-1": "rations", "pack-2": "exhausted"},
    )
    saved(player.submit(REST, dock.character.slug, length="long"))
    assert cards(table, dock.followers[0]) == {"pack-1": "rations *"}


def test_a_follower_with_no_food_eats_what_its_leader_can_spare(table, player):
    leader = MouseFactory(
        table=table, player=player, name="Dock", places={"pack-1": "rations *"}, follower={}
    )
    reply = saved(player.submit("mausritter:rest", leader.character.slug, length="long"))
    assert ("Dock feeds" in reply, "hungry" in reply) == (True, False)
    assert table.again(leader).inventory.meals == 0
