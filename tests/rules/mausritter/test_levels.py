import pytest

from rules.mausritter import levels
from rules.mausritter.moves import move
from rules.mausritter.slots import HIRELING, Place
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mausritter.builders import facts, id_at, layout_of, mouse, scores_of


def levelled(who, *faces):
    with scripted(*faces) as dice:
        return levels.level_up(who, dice)[0]


@pytest.mark.parametrize(
    ("level", "xp", "hit_dice", "grit"),
    [
        (1, 0, 1, 0),
        (2, 1000, 2, 1),
        (3, 3000, 3, 2),
        (4, 6000, 4, 2),
        (5, 11000, 4, 3),
        (6, 16000, 4, 3),
        (7, 21000, 4, 3),
    ],
)
def test_each_level_has_its_xp_hit_dice_and_grit(level, xp, hit_dice, grit):
    assert levels.xp_for(level) == xp
    assert levels.hit_dice_at(level) == hit_dice
    assert levels.grit_at(level) == grit


def test_a_level_is_refused_one_xp_short():
    with pytest.raises(Refusal, match="1 XP short"):
        levelled(mouse(xp=999))


def test_a_level_rolls_against_maximums_and_keeps_wounds():
    who = levelled(mouse(xp=1000, STR=(4, 9), DEX=8, WIL=7, HP=(2, 4)), 9, 9, 20, 3, 4)
    assert scores_of(who, "STR", "DEX", "WIL", "HP") == [(4, 9), (9, 9), (8, 8), (5, 7)]
    assert (who.level, who.inventory.grit) == (2, 1)


def test_hit_dice_that_do_not_beat_hp_add_one():
    who = levelled(mouse(level=2, xp=6000, HP=7), 1, 1, 1, 1, 2, 4)
    assert scores_of(who, "HP") == [(8, 8)]
    assert (who.level, who.inventory.grit, levels.levels_due(who)) == (3, 2, 1)


def test_a_wounded_attribute_rises_with_its_maximum():
    who = levelled(mouse(xp=1000, STR=(4, 9)), 10, 1, 1, 1, 1)
    assert scores_of(who, "STR") == [(5, 10)]


def test_levels_are_taken_one_at_a_time_and_cost_no_xp():
    who = mouse(xp=3200)
    assert levels.levels_due(who) == 2
    who = levelled(levelled(who, *[1] * 5), *[1] * 6)
    assert (who.level, who.xp) == (3, 3200)
    with pytest.raises(Refusal, match="2,800 XP short of level 4"):
        levelled(who)


def test_a_hireling_at_level_2_gets_a_usable_grit_space():
    held = levelled(mouse({"pack-1": "injured"}, xp=1000, layout=HIRELING), *[1] * 5).inventory
    held, _ = move(held, id_at(held, "pack-1"), Place.GRIT)
    assert layout_of(held) == {"grit": "injured"}


def test_a_level_set_by_hand_brings_its_grit_and_no_rolls():
    who, _ = levels.set_level(mouse(), 3)
    assert (who.level, who.xp, who.inventory.grit, levels.levels_due(who)) == (3, 0, 2, 0)
    assert who.scores == mouse().scores


def test_lowering_a_level_spills_grit_into_the_slots():
    who, _ = levels.set_level(mouse({"grit": ["injured", "hungry"]}, level=3), 2)
    assert layout_of(who.inventory) == {"grit": "injured", "pack-1": "hungry"}


def test_xp_can_be_set_to_nothing_without_losing_a_level():
    who, _ = levels.set_xp(mouse(level=2, xp=1500), 0)
    assert (who.level, who.xp) == (2, 0)


@pytest.mark.parametrize(
    ("was", "now", "ready"), [(0, 999, False), (999, 1000, True), (1000, 1001, False)]
)
def test_a_level_is_announced_as_it_comes_due(was, now, ready):
    _, events = levels.set_xp(mouse(xp=was), now)
    assert facts(events, "xp_changed")["ready"] == ready


@pytest.mark.parametrize(
    ("setter", "value", "about"),
    [
        (levels.set_xp, -1, "xp"),
        (levels.set_xp, 10_000_000, "xp"),
        (levels.set_level, 0, "level"),
        (levels.set_level, 100, "level"),
    ],
)
def test_a_number_out_of_range_is_refused_beside_its_field(setter, value, about):
    with pytest.raises(Refusal) as refused:
        setter(mouse(), value)
    assert refused.value.about == about


def test_levels_end_at_99():
    who = mouse(level=99, xp=9_999_999)
    assert levels.levels_due(who) == 0
    with pytest.raises(Refusal, match="no level above 99"):
        levelled(who)


def test_the_dead_take_no_levels():
    with pytest.raises(Refusal, match="is dead"):
        levelled(mouse(xp=1000, STR=(0, 9)))
