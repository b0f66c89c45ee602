import re

import pytest

from rules.savage.harm import Harm
from tests.support.reading import refusal, saved, words
from tests.support.savage.factories import CharacterFactory
from tests.support.stored import nothing_changes


@pytest.mark.parametrize(
    ("hit", "harm"),
    [
        ({"amount": 4}, Harm()),
        ({"amount": 4, "spot": "bare"}, Harm(0, True)),
        ({"amount": 13}, Harm(2, True)),
    ],
)
def test_damage_is_set_against_toughness_and_armour(table, player, hit, harm):
    slug = CharacterFactory(player=player, armour=("heavy-cloak",))
    saved(player.submit("savage:damage", slug, **hit))
    assert table.sheet(slug).harm == harm


def test_a_shaken_mouse_must_recover_before_it_attacks(player):
    slug = CharacterFactory(player=player, harm=Harm(0, True))
    with nothing_changes():
        assert "must recover first" in refusal(player.post("savage:attack", slug, 0, "fighting"))
    assert "no longer Shaken" in saved(player.roll("4 1", "savage:rally", slug))


def test_a_friend_heals_against_the_patients_wounds(player, fellow):
    patient, healer = (
        CharacterFactory(player=player, harm=Harm(2)),
        CharacterFactory(player=fellow, name="Burr", healing=12),
    )
    said = saved(player.roll("10 1", "savage:heal", patient, healer=healer))
    assert "Burr tends Bracken: 8 success with a raise" in said
    assert "has no wounds" in refusal(player.get("savage:heal", patient))


def test_marks_made_by_hand_show_in_the_party(table, gm, player):
    slug = CharacterFactory(player=player)
    saved(player.post("savage:mark", slug, wounds=2, shaken="true", fatigue=1))
    chips = re.findall(r'class="chip [^>]*>([^<]*)', gm.open("party", table.slug).text)
    assert chips == ["Shaken", "2 wounds", "Fatigue −1"]
    saved(player.post("savage:mark", slug, wounds=4))
    assert "Incapacitated" in words(gm.open("party", table.slug))


@pytest.mark.parametrize(("typed", "shaken"), [({}, True), ({"spot": "head"}, False)])
def test_a_helm_meets_only_a_hit_to_the_head(table, player, typed, shaken):
    helmed = CharacterFactory(player=player, armour=("heavy-cloak", "pot-helm"))
    assert "Toughness 5(1) head 7" in words(player.open("sheet", helmed))

    saved(player.submit("savage:damage", helmed, amount=6, **typed))

    assert table.sheet(helmed).harm.shaken == shaken
