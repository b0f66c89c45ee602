import pytest

from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import errors, filled, refusal, saved, words
from tests.support.stored import nothing_changes, score

OPPOSE = "mausritter:oppose"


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
    saved(player.submit("mausritter:score", sorrel.character.slug, "hp", **typed))
    assert score(table, sorrel, "HP") == hp


def test_a_stale_dialog_does_not_heal_a_new_wound(table, gm, player, sorrel):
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
    slug = MouseFactory(
        table=table, player=player, name="Dock", places={"pack-1": "injured"}
    ).character.slug
    player.use_real_dice()
    assert said in saved(
        player.post("mausritter:save", slug, "dex", edge=edge, dice_earlier="3 15")
    )


def test_the_dead_do_nothing_until_corrected(table, fellow, burr):
    slug = burr.character.slug
    assert "Burr is dead." in saved(fellow.post("mausritter:damage", slug, amount=15))
    assert "Burr is dead." in refusal(fellow.get("mausritter:rest", slug))
    assert "Burr is dead." in refusal(fellow.post("mausritter:save", slug, "wil"))
    assert fellow.open("party", table.slug).status_code == 200
    fellow.submit("mausritter:score", slug, "str", current="1")
    saved(fellow.post("mausritter:save", slug, "wil"))


def test_opposing_another_players_mouse_uses_its_sheet(table, player, fellow, sorrel):
    dock = MouseFactory(
        table=table, player=fellow, name="Dock", places={"pack-1": "injured"}, DEX=12
    )
    reply = player.roll(
        "5 2 11", OPPOSE, sorrel.character.slug, "str", rival=dock.id, attribute="dex"
    )
    assert "An opposed save: Sorrel wins." in saved(reply)
    assert "Dock passes a DEX save. 2 11 against 12. Disadvantage: Injured" in saved(reply)


def test_a_score_is_asked_for_only_against_a_stranger(player, sorrel, burr):
    route = (OPPOSE, sorrel.character.slug, "wil")
    assert errors(player.submit(*route)) == {"score": "Enter the score that they roll against."}
    assert "score" not in filled(player.submit(*route, rival=burr.id, preview=1))
    reply = player.roll("20 8 3", *route, score="14", edge="advantage")
    assert "The opponent wins." in saved(reply)
    assert "passes a WIL save. 3 against 14." in words(reply)


@pytest.mark.parametrize(("face", "said"), [("2", "It happens."), ("3", "It does not happen.")])
def test_luck(table, player, face, said):
    reply = player.roll(face, "mausritter:luck", table.slug, chance="2", purpose="rain")
    assert f"Robin tries a 2 in 6 chance: rain {face} {said}" in saved(reply)


@pytest.mark.parametrize(("touched", "left"), [("current", 6), ("", 5)])
def test_hp_is_set_back_only_if_it_was_typed(table, gm, player, sorrel, touched, left):
    args = ("mausritter:score", sorrel.character.slug, "hp")
    opened = filled(player.get(*args))
    gm.post("mausritter:nudge", *args[1:], by=-1)

    saved(player.post(*args, **opened, touched=touched))

    assert table.again(sorrel).mouse.hp.current == left
