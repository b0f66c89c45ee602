from dataclasses import replace

import pytest

from rules.mausritter.mouse import Footing
from rules.mausritter.supplies import forage, refill, set_lit
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mausritter.builders import (
    chalk,
    id_at,
    inventory,
    kinds,
    layout_of,
    mouse,
    stash,
)


def foraged(who, face):
    with scripted(face) as dice:
        return forage(who, dice)[0].inventory


def test_lighting_and_putting_out_marks_nothing():
    dark = inventory({"main-paw": "torches *"})
    torches = id_at(dark, "main-paw")
    lit, events = set_lit(dark, torches, True)
    assert lit.card(torches).lit
    assert kinds(events) == ["light_changed"]
    assert set_lit(lit, torches, True) == (lit, [])
    assert set_lit(lit, torches, False)[0] == dark


@pytest.mark.parametrize(
    ("held", "cause"),
    [
        (inventory({"pack-1": "sword"}), "Sword gives no light"),
        (inventory({"pack-1": "lantern ***"}), "Lantern has no dots left"),
        (stash("torches"), "Take Torches from the party"),
    ],
)
def test_what_cannot_be_lit_says_why(held, cause):
    with pytest.raises(Refusal, match=cause):
        set_lit(held, held.cards[0].id, True)


@pytest.mark.parametrize(
    ("light", "dots", "fuel"),
    [("lantern", "***", "oil"), ("electric-lantern", "******", "batteries")],
)
def test_one_dot_of_the_most_used_fuel_fills_a_lantern(light, dots, fuel):
    held = inventory({"main-paw": f"{light} {dots}", "pack-1": fuel, "pack-2": f"{fuel} *"})
    after, _ = refill(held, id_at(held, "main-paw"))
    assert layout_of(after) == {"main-paw": light, "pack-1": fuel, "pack-2": f"{fuel} **"}


@pytest.mark.parametrize(
    ("light", "fuel", "cause"),
    [
        ("torches *", "oil", "Torches cannot be refilled"),
        ("lantern", "oil", "Lantern is full"),
        ("lantern *", "oil ***", "Pip has no lantern oil"),
        ("lantern *", "batteries", "Pip has no lantern oil"),
        ("electric-lantern *", "oil", "Pip has no batteries"),
    ],
)
def test_a_refused_refill_says_why(light, fuel, cause):
    held = inventory({"main-paw": light, "pack-1": fuel})
    with pytest.raises(Refusal, match=cause):
        refill(held, id_at(held, "main-paw"))


@pytest.mark.parametrize(("face", "pack"), [(1, "rations **"), (2, "rations *"), (3, "rations")])
def test_foraging_finds_d3_meals(face, pack):
    assert layout_of(foraged(mouse(), face)) == {"pack-1": pack}


def test_foraging_rolls_no_bigger_die():
    with pytest.raises(Refusal, match="A d3 cannot show 4"):
        foraged(mouse(), 4)


@pytest.mark.parametrize(("face", "third"), [(2, {}), (3, {"pack-3": "rations **"})])
def test_foraging_tops_up_carried_rations_before_it_takes_a_slot(face, third):
    held = foraged(mouse({"pack-1": "rations *", "pack-2": "rations *"}), face)
    assert layout_of(held) == {"pack-1": "rations", "pack-2": "rations"} | third


def test_what_is_foraged_overflows_from_full_slots():
    assert layout_of(foraged(mouse(chalk()), 2)) == {"overflow": "rations *"}


def test_the_incapacitated_cannot_forage():
    with pytest.raises(Refusal, match="is incapacitated"):
        foraged(replace(mouse(), footing=Footing.DOWN), 1)
