import pytest

from campaigns.models import Deletion
from rules.mouseguard.ratings import Rating
from rules.mouseguard.traits import Trait
from rules.mouseguard.wises import Wise, WiseMark
from sheets.mouseguard.traits import tag_of
from tests.support.mouseguard.factories import MouseFactory
from tests.support.reading import buttons, errors, refusal, saved
from tests.support.stored import nothing_changes

BOLD = tag_of(Trait("Bold"))
OWLS = tag_of(Wise("Owl-wise"))
TRAIT, WISE = Trait("Moonstruck", 2), Wise("Ford-wise", (WiseMark.PASS,))


def test_a_sixth_trait_must_take_the_place_of_another(table):
    for name in ("Tall", "Quiet"):
        saved(table.ash.submit("mouseguard:add-trait", table.burr, name=name))
    with nothing_changes():
        reply = table.ash.submit("mouseguard:add-trait", table.burr, name="Odd")
    assert errors(reply) == {"name": "Burr has 5 traits, so one must make way."}
    saved(table.ash.submit("mouseguard:add-trait", table.burr, name="Odd", instead_of="Bold"))
    assert table.sheet(table.burr).traits[0] == Trait("Odd")


def test_raising_a_trait_takes_three_checks(table):
    with nothing_changes():
        reply = table.press(table.ash, "charge-trait", table.burr, BOLD)
    assert "That takes 3 checks, and Burr has 0." in refusal(reply)


def test_a_button_for_a_trait_that_has_gone_touches_no_other(table):
    saved(table.press(table.ash, "drop-trait", table.burr, BOLD))
    with nothing_changes():
        reply = table.press(table.ash, "drop-trait", table.burr, BOLD)
    assert "That is no longer on the sheet." in refusal(reply)


@pytest.mark.parametrize(("checks", "offered"), [(1, 0), (2, 1), (3, 2)])
def test_a_trait_offers_what_its_mouse_has_the_checks_for(table, checks, offered):
    bold = Trait("Bold", spent=True)
    rue = MouseFactory(
        player=table.ash, sheet__name="Rue", sheet__traits=(bold,), sheet__checks=checks
    ).key

    shown = buttons(table.ash.get("mouseguard:trait", rue, tag_of(bold)))

    assert sum("checks" in label for label in shown) == offered


def claim(table, **reward):
    return table.ash.submit("mouseguard:reward-wise", table.burr, OWLS, **reward)


def test_four_marks_buy_a_fail_in_a_skill(table):
    table.ash.submit("mouseguard:wise", table.burr, OWLS, marks=list(WiseMark))
    saved(claim(table, reward="fail", skill="scout"))
    burr = table.sheet(table.burr)
    assert (burr.wises, burr.record("scout")) == ((Wise("Owl-wise"),), Rating(3, fails=1))


def test_four_marks_buy_another_wise(table):
    table.ash.submit("mouseguard:wise", table.burr, OWLS, marks=list(WiseMark))
    saved(claim(table, reward="wise", wise="Hawk-wise"))
    assert table.sheet(table.burr).wises == (Wise("Hawk-wise"),)


def test_fewer_marks_buy_nothing(table):
    with nothing_changes():
        assert "Owl-wise does not have all four marks yet." in refusal(claim(table))


def test_a_wises_reward_goes_to_no_skill_until_one_is_chosen(table):
    wise = Wise("Owl-wise", tuple(WiseMark))
    rue = MouseFactory(player=table.ash, sheet__name="Rue", sheet__wises=(wise,)).key

    reply = table.ash.submit("mouseguard:reward-wise", rue, tag_of(wise))

    assert "Choose a skill." in refusal(reply)


@pytest.mark.parametrize(("route", "removed"), [("drop-trait", TRAIT), ("drop-wise", WISE)])
def test_what_is_removed_comes_back_as_it_was_after_other_changes(table, route, removed):
    rue = MouseFactory(
        player=table.ash, sheet__name="Rue", sheet__traits=(TRAIT,), sheet__wises=(WISE,)
    ).key
    saved(table.press(table.ash, route, rue, tag_of(removed)))
    saved(table.press(table.ash, "nudge", rue, points="fate", by=1))

    table.ash.post("bring-back", table.slug, Deletion.objects.get().pk)

    assert (table.sheet(rue).traits, table.sheet(rue).wises) == ((TRAIT,), (WISE,))
