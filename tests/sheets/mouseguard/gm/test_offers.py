"""A dialog offers what can be done, and starts from nothing that nobody chose."""

import pytest

from rules.mouseguard.conditions import Condition
from rules.mouseguard.traits import Trait
from rules.mouseguard.wises import Wise, WiseMark
from sheets.mouseguard.traits import tag_of
from tests.support.mouseguard.guards import a_guard
from tests.support.reading import buttons, refusal, saved, words


@pytest.mark.parametrize(
    ("tested", "faces", "obstacle", "cured"),
    [("cook", "4 1", 2, False), ("cook", "4 4", 2, True), ("resources", "4 1 1", 1, True)],
)
def test_cook_cures_hunger_at_ob_2_and_resources_at_ob_1(table, tested, faces, obstacle, cured):
    rue = table.enlist(table.ash, a_guard("Rue", conditions=(Condition.HUNGRY,)))

    shown = table.press(table.ash, "recover", rue, "hungry", tested=tested, preview=1)
    said = saved(table.ash.roll(faces, "mouseguard:recover", rue, "hungry", tested=tested))

    assert f"Ob {obstacle}" in words(shown)
    assert f"against Ob {obstacle}" in said
    assert (not table.sheet(rue).conditions) == cured


def test_recovery_does_not_open_for_a_condition_that_has_gone(table):
    assert "is not Tired" in refusal(table.ash.get("mouseguard:recover", table.burr, "tired"))


@pytest.mark.parametrize(("checks", "offered"), [(1, 0), (2, 1), (3, 2)])
def test_a_trait_offers_what_its_mouse_has_the_checks_for(table, checks, offered):
    bold = Trait("Bold", spent=True)
    rue = table.enlist(table.ash, a_guard("Rue", traits=(bold,), checks=checks))

    shown = buttons(table.ash.get("mouseguard:trait", rue, tag_of(bold)))

    assert sum("checks" in label for label in shown) == offered


def test_a_wises_reward_goes_to_no_skill_until_one_is_chosen(table):
    wise = Wise("Owl-wise", tuple(WiseMark))
    rue = table.enlist(table.ash, a_guard("Rue", wises=(wise,)))

    reply = table.ash.submit("mouseguard:reward-wise", rue, tag_of(wise))

    assert "Choose a skill." in refusal(reply)


def test_winter_offers_to_raise_only_a_trait_that_can_rise(table):
    table.gm.submit("mouseguard:set-date", table.slug, season="winter")
    saved(table.press(table.gm, "begin-winter"))

    offered = words(table.ash.get("mouseguard:winter-better-trait", table.burr))

    assert ("Alert 2" in offered, "Calm 3" in offered) == (True, False)


def test_a_test_that_cannot_be_paid_for_is_refused_before_real_dice_are_asked_for(table):
    saved(table.press(table.gm, "begin-turn", whose="players"))
    saved(table.press(table.robin, "quick-test", table.sorrel, "scout", faces="4 1 1", obstacle=1))

    assert "has no checks" in words(table.robin.get("mouseguard:test", table.sorrel, "scout"))
    reply = table.press(table.robin, "quick-test", table.sorrel, "scout", obstacle=1)
    assert "has no checks" in refusal(reply)


def test_a_test_cannot_pay_for_itself_with_the_check_that_it_earns(table):
    saved(table.press(table.gm, "begin-turn", whose="players"))
    saved(table.ash.submit("mouseguard:test", table.burr, "scout"))

    reply = table.ash.submit(
        "mouseguard:test", table.burr, "scout", trait="Bold", trait_use="impede"
    )

    assert "has no checks" in refusal(reply)
