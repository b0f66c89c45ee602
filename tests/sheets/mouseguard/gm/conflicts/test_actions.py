from rules.mouseguard.conflicts.conflict import Stage
from tests.support.reading import refusal, saved, words
from tests.support.stored import nothing_changes


def roll(table, faces):
    """Sorrel has Fighter 4 and Burr's help, and no second chances."""
    return table.press(table.robin, "quick-action", table.sorrel, faces=faces)


def roll_weasel(table, faces):
    return table.press(table.gm, "roll-plainly", "opposition", faces=faces)


def test_an_attack_of_four_against_a_defend_of_one_takes_three(table):
    table.engage()
    table.reveal("attack", "defend")

    saved(roll_weasel(table, "4 1 1"))
    told = saved(roll(table, "6 5 4 1 1"))

    assert table.dispositions == (10, 7)
    assert "Fighter 4, Burr +1" in told
    assert table.sheet(table.sorrel).record("fighter").passes == 1


def test_a_feint_against_an_attack_does_not_roll(table):
    table.engage()
    table.reveal("feint", "attack")

    assert "Feint Sorrel Foiled: no roll" in table.page(table.robin)
    assert "nothing to roll" in refusal(roll(table, "6 6 6 6 6"))
    saved(roll_weasel(table, "4 4 1"))
    assert table.dispositions == (8, 10)


def test_a_player_need_not_wait_for_the_gm_in_a_versus_test(table):
    table.engage()
    table.reveal("attack", "defend")

    saved(roll(table, "6 6 6 6 6"))

    assert table.conflict.stage is Stage.SCRIPTS


def test_only_the_acting_mouse_rolls(table):
    table.engage()
    table.reveal("attack", "attack")

    assert "falls to Sorrel" in refusal(table.press(table.ash, "quick-action", table.burr))
    assert "has a sheet" in refusal(table.press(table.gm, "roll-plainly", "patrol"))


def test_the_button_counts_the_weapon(table):
    table.engage()
    saved(table.press(table.robin, "arm", "patrol", 0, weapon="shield"))
    table.reveal("defend", "attack")

    assert "Fighter 4, Burr +1, Protection +2 Roll 7D" in table.page(table.robin)
    assert "7D" in words(table.robin.get("mouseguard:roll-action", table.sorrel))
    assert "Roll 7D" not in table.page(table.ash)


def test_a_roll_can_be_adjusted_and_its_skill_is_offered_next(table):
    table.engage()
    table.reveal("attack", "feint", actor=1)

    declared = {"tested": "scout", "helpers": [], "trait": "Alert", "persona": 1}
    told = saved(table.ash.roll("4 1 1 1 1", "mouseguard:roll-action", table.burr, **declared))

    assert "Scout 3, Alert +1, Persona +1" in told
    saved(table.press(table.gm, "reveal"))
    assert "Scout 3, Sorrel +1 Roll 4D" in table.page(table.ash)


def failed_by_burr(table):
    table.engage()
    table.reveal("attack", "defend", actor=1)
    saved(roll_weasel(table, "4 4 1"))
    saved(table.press(table.ash, "quick-action", table.burr, faces="4 1 1 1 1"))


def test_a_second_chance_changes_the_action_before_it_lands(table):
    failed_by_burr(table)
    assert "Burr may still change the dice" in table.page(table.gm)

    saved(table.press(table.ash, "second-chance", table.burr, chance="trait:Calm", faces="5 5 5 1"))

    assert table.dispositions == (10, 8)


def test_a_like_test_on_the_sheet_cannot_stand_in_for_the_actions_roll(table):
    table.engage()
    table.reveal("attack", "attack", actor=1)
    saved(table.ash.roll("4 1 1 1", "mouseguard:roll-action", table.burr, helpers=[]))

    saved(table.press(table.ash, "quick-test", table.burr, "fighter", obstacle=9, faces="6 6 6 1"))
    saved(table.press(table.ash, "second-chance", table.burr, chance="trait:Calm", faces="6"))

    assert table.conflict.patrol.play.successes == 1


def test_a_tie_that_is_given_up_is_the_opponents_success(table):
    table.engage()
    saved(table.press(table.gm, "arm", "opposition", 0, weapon="axe"))
    table.reveal("defend", "attack", actor=1)
    saved(roll_weasel(table, "4 1 1"))
    saved(table.press(table.ash, "quick-action", table.burr, faces="4 1 1 1 1"))

    saved(table.press(table.ash, "second-chance", table.burr, chance="yield:Bold"))

    assert (table.sheet(table.burr).checks, table.dispositions) == (2, (9, 10))


def test_its_player_may_let_a_failure_stand(table):
    failed_by_burr(table)

    with nothing_changes():
        assert table.press(table.robin, "resolve").status_code == 403
    saved(table.press(table.ash, "resolve"))

    assert "Nothing can change" in words(table.ash.get("mouseguard:second-chance", table.burr))
    assert table.conflict.stage is Stage.SCRIPTS


def test_a_manoeuvre_is_spent_within_its_margin(table):
    table.engage()
    saved(table.press(table.gm, "arm", "opposition", 0, weapon="axe"))
    table.reveal("manoeuvre", "defend")
    saved(roll_weasel(table, "1 1"))
    saved(roll(table, "4 4 4 4 1"))

    def spend(**bought):
        return table.press(table.robin, "spend-manoeuvre", "patrol", target="0:Axe", **bought)

    assert "costs 5, and the manoeuvre won 4" in refusal(spend(position="on"))
    saved(spend(impede="on"))
    assert "Weasel No weapon Lost Axe Impeded" in table.page(table.gm)


def test_the_gm_rolls_for_a_mouse_whose_sheet_has_gone(table):
    table.engage()
    table.reveal("attack", "feint")
    saved(table.robin.post("delete-character", table.sorrel))

    assert "Roll 2D" in table.page(table.gm)
    saved(table.press(table.gm, "roll-plainly", "patrol", extra=1, faces="4 4 4"))

    assert table.dispositions == (10, 7)


def test_a_conflict_costs_no_checks_in_the_players_turn(table):
    saved(table.press(table.gm, "begin-turn", whose="players"))
    table.engage()
    table.reveal("attack", "feint")

    saved(roll(table, "4 1 1 1 1"))

    assert table.turn.tested == ()
