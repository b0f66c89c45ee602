import pytest

from rules.mausritter.moves import landings, move
from rules.mausritter.slots import Place
from rules.outcomes import Refusal
from tests.support.mausritter.builders import card_at, chalk, id_at, layout_of, mouse


def test_a_first_level_mouse_has_no_grit():
    held = mouse({"pack-1": "injured"}).inventory
    with pytest.raises(Refusal, match="no Grit yet"):
        move(held, id_at(held, "pack-1"), Place.GRIT)


@pytest.mark.parametrize(
    ("start", "to", "reason"),
    [
        ("grit", "pack-3", "stays in Grit until it clears"),
        ("pack-1", "grit", "no Grit to spare"),
        ("pack-2", "grit", "conditions, and nothing else"),
    ],
)
def test_full_grit_lets_nothing_in_or_out(start, to, reason):
    held = mouse({"grit": "injured", "pack-1": "hungry", "pack-2": "torches"}, level=2).inventory
    with pytest.raises(Refusal, match=reason):
        move(held, id_at(held, start), Place(to))
    assert to not in landings(held, card_at(held, start))


def test_a_condition_in_grit_frees_its_slot():
    held = mouse(chalk() | {"pack-2": "injured", "overflow": "torches"}, level=2).inventory
    held, _ = move(held, id_at(held, "pack-2"), Place.GRIT)
    assert layout_of(held) == {"grit": "injured", "pack-2": "torches"}
    assert held.conditions == []


def test_a_condition_goes_to_grit_straight_from_the_overflow():
    held = mouse(chalk() | {"grit": "hungry", "overflow": "injured"}, level=3).inventory
    held, _ = move(held, id_at(held, "overflow"), Place.GRIT)
    assert layout_of(held) == {"grit": ["hungry", "injured"]}
