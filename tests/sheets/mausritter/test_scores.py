import pytest

from tests.support.reading import filled, refusal, saved
from tests.support.stored import cards, nothing_changes, score


@pytest.mark.parametrize(
    ("typed", "hp"),
    [
        ({"current": "0"}, (0, 6)),
        ({"current": "-2"}, (4, 6)),
        ({"maximum": "+2"}, (8, 8)),
        ({"maximum": "4"}, (4, 4)),
        ({"current": "7", "maximum": "12"}, (7, 12)),
    ],
)
def test_correcting_a_score(table, player, sorrel, typed, hp):
    """Pitfall 10."""
    saved(player.submit("mausritter:score", sorrel.character.slug, "hp", **typed))
    assert score(table, sorrel, "HP") == hp


def test_a_stale_dialog_does_not_heal_a_new_wound(table, gm, player, sorrel):
    """Pitfall 6."""
    route = ("mausritter:score", sorrel.character.slug, "hp")
    stale = filled(player.get(*route))
    gm.post("mausritter:damage", sorrel.character.slug, amount=2)
    assert "Sorrel: HP 4/6 → 4/7" in saved(player.post(*route, **stale | {"maximum": "7"}))


def test_a_nudge_stops_at_the_maximum(player, sorrel):
    with nothing_changes():
        reply = player.post("mausritter:nudge", sorrel.character.slug, "hp", by=1)
    assert "HP cannot go above its maximum of 6." in refusal(reply)


@pytest.mark.parametrize(
    ("edge", "said"),
    [
        ("", "Dock fails a DEX save. 3 15 against 9. Disadvantage: Injured"),
        ("advantage", "Dock passes a DEX save. 3 against 9. Advantage cancels Disadvantage"),
    ],
)
def test_a_save_says_why_it_is_hard(table, player, edge, said):
    slug = table.add_mouse(player, "Dock", {"pack-1": "injured"}).character.slug
    player.use_real_dice()
    assert said in saved(
        player.post("mausritter:save", slug, "dex", edge=edge, dice_earlier="3 15")
    )


def test_armour_helps_only_against_attacks(table, player):
    dock = table.add_mouse(player, "Dock", {"body-1": "heavy-armour"})
    hit = ("mausritter:damage", dock.character.slug)
    assert "Armour stops 1. HP 6 → 5." in saved(player.post(*hit, amount=2))
    saved(player.post(*hit, amount=2, source="other"))
    assert score(table, dock, "HP") == (3, 6)


def test_a_mouse_falls_is_tended_and_gets_up(table, fellow, burr):
    slug = burr.character.slug
    fellow.use_real_dice()
    fell = fellow.post("mausritter:damage", slug, amount=8, dice_earlier="8")
    assert "Burr is now Injured. Burr is incapacitated" in saved(fell)
    assert (score(table, burr, "STR"), cards(table, burr)["pack-1"]) == ((7, 9), "injured")
    assert "Burr is tended" in saved(fellow.post("mausritter:tend", slug))
    assert "Burr gets up." in saved(fellow.submit("mausritter:rest", slug, dice_earlier="2"))
    assert (table.again(burr).row.footing, score(table, burr, "HP")) == ("up", (3, 6))


def test_the_dead_do_nothing_until_corrected(table, fellow, burr):
    slug = burr.character.slug
    assert "Burr is dead." in saved(fellow.post("mausritter:damage", slug, amount=15))
    assert "Burr is dead." in refusal(fellow.get("mausritter:rest", slug))
    assert "Burr is dead." in refusal(fellow.post("mausritter:save", slug, "wil"))
    assert fellow.open("party", table.slug).status_code == 200
    fellow.submit("mausritter:score", slug, "str", current="1")
    saved(fellow.post("mausritter:save", slug, "wil"))
