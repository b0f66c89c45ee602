import pytest

from tests.support.reading import filled, saved
from tests.support.stored import cards, held


@pytest.fixture
def dock(table, player):
    return table.add_mouse(player, "Dock", pips=20)


@pytest.mark.parametrize(
    ("typed", "pips", "said"),
    [
        ("0", 0, "Dock parts with 20p."),
        ("1,200", 1200, "Dock gains 1,180p. 20 → 1,200 Dock now carries 4 purses."),
        (" 12 ", 12, "Dock parts with 8p."),
        ("+5", 25, "Dock gains 5p."),
        ("+20", 40, "Dock gains 20p."),
        ("9,999,999", 9_999_999, "Dock is encumbered."),
    ],
)
def test_setting_pips(table, player, dock, typed, pips, said):
    """Pitfall 10."""
    assert said in saved(player.submit("mausritter:pips", table.slug, dock.id, pips=typed))
    assert held(table, dock).pips == pips
    assert player.open("sheet", dock.character.slug).status_code == 200


@pytest.mark.parametrize(("typed", "pips"), [("20", 50), ("+5", 55)])
def test_a_stale_dialog_keeps_what_came_meanwhile(table, gm, player, dock, typed, pips):
    stale = filled(player.get("mausritter:pips", table.slug, dock.id))
    gm.submit("mausritter:pips", table.slug, dock.id, pips="50")
    saved(player.post("mausritter:pips", table.slug, dock.id, **stale | {"pips": typed}))
    assert held(table, dock).pips == pips


def test_pips_pass_through_the_stash_and_purses_follow(table, player, fellow, dock, burr):
    stash = table.party.stash
    player.submit("mausritter:pips", table.slug, dock.id, pips="400")
    given = player.submit("mausritter:pass-pips", table.slug, dock.id, amount="300")
    assert "Dock hands 300p to the party stash. Dock needs no purse now." in saved(given)
    taken = fellow.submit("mausritter:pass-pips", table.slug, stash.id, amount="260")
    assert "Burr takes 260p from the party stash." in saved(taken)
    assert [held(table, holder).pips for holder in (dock, stash, burr)] == [100, 40, 260]
    assert (cards(table, dock), cards(table, burr)) == ({}, {"main-paw": "axe", "pack-1": "purse"})
