import pytest

from rules.savage.harm import Harm
from tests.support.reading import buttons, refusal, saved
from tests.support.savage.factories import CharacterFactory
from tests.support.stored import nothing_changes


def test_a_benny_buys_a_roll_again_and_the_better_stands(player):
    slug = CharacterFactory(player=player, bennies=1)
    player.roll("3 1", "savage:trait", slug, "spirit")
    assert "the earlier roll stands" in saved(player.roll("2 1", "savage:reroll", slug))
    assert "Reroll" not in buttons(player.open("sheet", slug))
    with nothing_changes():
        assert "no bennies left" in refusal(player.post("savage:reroll", slug))


def test_giving_a_benny_takes_an_edge(table, player, fellow):
    leader = CharacterFactory(player=player, edges=("common-bond",))
    friend = CharacterFactory(player=fellow, name="Burr")
    saved(player.submit("savage:give-benny", leader))
    assert [table.sheet(each).bennies for each in (leader, friend)] == [2, 4]
    with nothing_changes():
        assert "takes Common Bond" in refusal(fellow.submit("savage:give-benny", friend))


def test_a_hit_is_soaked_once_and_then_shaken_off(table, player):
    slug = CharacterFactory(player=player)
    player.submit("savage:damage", slug, amount=12)
    saved(player.roll("4 1", "savage:soak", slug))
    assert table.sheet(slug).harm == Harm(1, True)
    assert "Soak" not in buttons(player.open("sheet", slug))
    saved(player.post("savage:shake-off", slug))
    assert (table.sheet(slug).harm, table.sheet(slug).bennies) == (Harm(1), 1)


@pytest.mark.parametrize("route", ["soak", "rally", "heal"])
def test_no_benny_is_wasted_on_a_recovery_that_has_worked(player, route):
    slug = CharacterFactory(player=player)
    player.submit("savage:damage", slug, amount=8)
    saved(player.roll("5 1", f"savage:{route}", slug))
    assert not any("Reroll" in button for button in buttons(player.open("sheet", slug)))
    with nothing_changes():
        assert "all that it can" in refusal(player.post("savage:reroll", slug))


def test_a_stale_button_does_not_reroll_a_later_roll(table, gm, player):
    mouse = CharacterFactory(player=player)
    saved(player.post("savage:trait", mouse, "smarts"))
    seen = table.sheet(mouse).roll.fingerprint
    saved(gm.post("savage:trait", mouse, "guts"))

    with nothing_changes():
        assert "rolled again" in refusal(player.post("savage:reroll", mouse, following=seen))
