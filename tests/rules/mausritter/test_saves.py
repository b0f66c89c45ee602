from dataclasses import replace

import pytest

from rules.mausritter.belongings import gain
from rules.mausritter.saves import Edge, hindrances, save
from rules.mausritter.scores import ATTRIBUTES, Stat
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mausritter.builders import FACES, chalk, facts, mouse


def saved(who, attribute, *faces, edge=Edge.NONE):
    with scripted(*faces) as dice:
        passed, events = save(who, Stat[attribute], dice, edge)
    rolled = facts(events, "save_rolled")
    assert rolled["passed"] == passed
    return rolled


@pytest.mark.parametrize(("face", "passed"), [(5, True), (6, False)])
def test_a_save_is_at_or_under_the_current_attribute(face, passed):
    assert saved(mouse(STR=(5, 9)), "STR", face)["passed"] == passed


def test_a_20_is_nothing_special():
    assert saved(mouse(DEX=20), "DEX", 20)["passed"]


@pytest.mark.parametrize("attribute", ["DEX", "WIL"])
@pytest.mark.parametrize("edge", Edge)
def test_a_save_at_0_fails_with_no_roll(attribute, edge):
    assert not saved(mouse(**{attribute: (0, 9)}), attribute, edge=edge)["passed"]


def test_advantage_counts_the_lower_die():
    rolled = saved(mouse(), "WIL", 14, 3, edge=Edge.ADVANTAGE)
    assert (rolled["kept"], rolled["passed"]) == (1, True)


def test_the_gm_can_impose_disadvantage():
    assert not saved(mouse(), "WIL", 3, 14, edge=Edge.DISADVANTAGE)["passed"]


@pytest.mark.parametrize("attribute", ["STR", "DEX", "WIL"])
def test_an_encumbered_mouse_makes_every_save_at_disadvantage(attribute):
    rolled = saved(mouse(chalk() | {"overflow": "exhausted"}), attribute, 3, 14)
    assert (rolled["sources"], rolled["passed"]) == (["Encumbered"], False)


def test_a_condition_in_grit_has_no_effect():
    assert saved(mouse({"grit": "injured"}, level=2, STR=9), "STR", 9)["passed"]


def test_injured_hinders_dex_but_not_wil():
    injured = mouse({"pack-1": "injured"}, DEX=10)
    rolled = saved(injured, "DEX", 3, 14)
    assert (rolled["kept"], rolled["passed"], rolled["sources"]) == (1, False, ["Injured"])
    assert saved(injured, "WIL", 3)["sources"] == []


def test_advantage_cancels_disadvantage():
    assert saved(mouse({"pack-1": "injured"}, DEX=10), "DEX", 10, edge=Edge.ADVANTAGE)["passed"]


def test_one_advantage_cancels_any_number_of_disadvantages():
    laden = mouse(chalk() | {"overflow": ["injured", "injured"]})
    rolled = saved(laden, "STR", 9, edge=Edge.ADVANTAGE)
    assert (rolled["sources"], rolled["passed"]) == (["Injured", "Encumbered"], True)


def test_a_tables_own_condition_hinders_the_saves_that_it_names():
    dizzy = replace(FACES["hungry"], key="", name="Dizzy", hinders=(Stat.DEX,))
    who = mouse().carrying(gain(mouse().inventory, dizzy)[0])
    assert [hindrances(who, stat) for stat in ATTRIBUTES] == [[], ["Dizzy"], []]


def test_the_dead_make_no_saves():
    with pytest.raises(Refusal, match="is dead"):
        saved(mouse(STR=(0, 9)), "WIL")
