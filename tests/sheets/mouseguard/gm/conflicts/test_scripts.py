from tests.support.reading import errors, filled, saved


def test_a_player_with_no_mouse_in_it_only_watches(table):
    table.engage(mice=[table.sorrel])

    assert table.script(table.ash, "attack attack attack").status_code == 403
    assert "Write the script" not in table.page(table.ash)
    assert "Write the script" in table.page(table.robin)


def test_a_script_needs_all_three_actions(table):
    table.engage()

    assert errors(table.script(table.robin, "attack feint")) == {"move3": "Choose an action."}


def test_the_team_is_offered_its_actions_in_turn(table):
    table.engage()

    form = filled(table.robin.get("mouseguard:script", table.slug, "patrol"))

    assert [form[f"actor{number}"] for number in (1, 2, 3)] == [["0"], ["1"], ["0"]]


def test_a_player_whose_mouse_has_gone_is_offered_nothing(table):
    table.engage()
    saved(table.robin.post("delete-character", table.sorrel))

    assert "Write the script" in table.page(table.ash)
    assert "Write the script" not in table.page(table.robin)
