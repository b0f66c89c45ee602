import pytest

from rules.mouseguard import chances
from tests.support.reading import filled, refusal, saved, words
from tests.support.stored import nothing_changes

FEINTS = {f"move{number}": "feint" for number in (1, 2, 3)}


def test_a_script_replaces_a_teammates_only_once_that_has_been_shown(table):
    table.engage()
    opened = filled(table.ash.get("mouseguard:script", table.slug, "patrol"))
    saved(table.script(table.robin, "attack defend attack"))

    with nothing_changes():
        asked = table.press(table.ash, "script", "patrol", **opened | FEINTS)

    assert "sealed a script meanwhile" in refusal(asked)
    assert "Attack by Sorrel, Defend by Sorrel, Attack by Sorrel." in words(asked)
    assert "Replace the script" in words(asked)
    saved(table.press(table.ash, "script", "patrol", **filled(asked)))
    assert [step.move for step in table.conflict.patrol.script] == ["feint"] * 3


def test_a_button_for_one_action_does_not_reveal_or_roll_the_next(table):
    table.engage()
    saved(table.script(table.robin, "attack attack attack"))
    saved(table.script(table.gm, "feint feint feint"))
    unrevealed = table.conflict.moment
    saved(table.press(table.gm, "reveal", moment=unrevealed))
    first = table.conflict.moment
    saved(table.press(table.robin, "quick-action", table.sorrel, faces="4 1 1 1 1", moment=first))

    assert "moved on" in refusal(table.press(table.gm, "reveal", moment=unrevealed))
    saved(table.press(table.gm, "reveal"))
    assert "moved on" in refusal(
        table.press(table.robin, "quick-action", table.sorrel, moment=first)
    )


@pytest.mark.parametrize(
    "dialog", [("team-goal", "patrol"), ("arm", "patrol", 0), ("correct-disposition", "patrol")]
)
def test_a_dialog_from_one_conflict_does_not_change_the_next(table, dialog):
    route, *args = dialog
    table.engage()
    opened = filled(table.gm.get(f"mouseguard:{route}", table.slug, *args))
    saved(table.press(table.gm, "close-conflict"))
    table.engage()

    with nothing_changes():
        assert "moved on" in refusal(table.press(table.gm, route, *args, **opened))


@pytest.mark.parametrize("ending", [("close-conflict",), ("surrender", "opposition")])
def test_no_second_chance_is_sold_once_the_conflict_has_ended(table, ending):
    table.engage()
    table.reveal("attack", "feint", actor=1)
    saved(table.press(table.ash, "quick-action", table.burr, faces="1 1 1 1 1"))
    assert chances.offers(table.sheet(table.burr))

    saved(table.press(table.gm, *ending))

    assert not chances.offers(table.sheet(table.burr))


def test_a_disarmed_trait_is_offered_neither_for_the_roll_nor_for_a_second_chance(table):
    table.engage()
    saved(table.script(table.robin, "defend attack attack", (0, 1, 1)))
    saved(table.script(table.gm, "manoeuvre feint feint"))
    saved(table.press(table.gm, "reveal"))
    saved(table.press(table.gm, "roll-plainly", "opposition", faces="4 4 4"))
    saved(table.press(table.robin, "quick-action", table.sorrel, faces="1 1 1 1 1"))
    saved(table.press(table.gm, "spend-manoeuvre", "opposition", target="1:Calm"))
    saved(table.press(table.gm, "reveal"))

    offered = words(table.ash.get("mouseguard:roll-action", table.burr))
    assert ("Bold" in offered, "Calm" in offered, "For my opponent" in offered) == (
        True,
        False,
        False,
    )
    saved(table.press(table.ash, "quick-action", table.burr, faces="1 1 1 1 1"))
    offered = words(table.ash.get("mouseguard:second-chance", table.burr))
    assert ("Owl-wise" in offered, "Calm" in offered) == (True, False)


def test_a_second_chance_chosen_for_one_test_is_not_spent_on_the_next(table):
    saved(table.press(table.ash, "quick-test", table.burr, "scout", faces="1 1 1", obstacle=2))
    opened = filled(table.ash.get("mouseguard:second-chance", table.burr))
    saved(table.press(table.gm, "quick-test", table.burr, "cook", faces="1 1", obstacle=2))

    reply = table.press(table.ash, "second-chance", table.burr, chance="trait:Calm", **opened)

    assert "rolled again meanwhile" in refusal(reply)


def test_choosing_a_weapon_leaves_armour_that_was_put_on_meanwhile(table):
    table.engage()
    opened = filled(table.robin.get("mouseguard:arm", table.slug, "patrol", 0))
    saved(table.gm.submit("mouseguard:arm", table.slug, "patrol", 0, armour="light-armour"))

    saved(table.press(table.robin, "arm", "patrol", 0, **opened | {"weapon": "axe"}))

    assert [arm.key for arm in table.conflict.patrol.members[0].arms] == ["axe", "light-armour"]
