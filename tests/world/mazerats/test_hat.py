from tests.reading import errors, saved, words
from tests.sheets.mazerats.company import Player
from tests.stored import nothing_changes


def test_an_absent_name_stays_out_and_the_hat_draws_again(table, gm, odo, wyn):
    told = saved(gm.roll("1", "mazerats:draw", table.slug, who=wyn.slug))
    assert "draws Robin, who is away. The name stays out. The Hat draws Ash." in told
    due = [(each.sheet.levels_due, each.sheet.lessons_due) for each in (odo, wyn)]
    assert due == [(0, 0), (1, 1)]


def test_the_table_sees_who_is_out_and_the_gm_can_put_them_back(table, gm, odo, wyn):
    gm.roll("2", "mazerats:draw", table.slug)
    assert "Robin Ash drawn" in words(odo.person.open("party", table.slug))
    saved(gm.submit("mazerats:hat", table.slug, who="Ash"))
    assert "Robin drawn Ash" in words(odo.person.open("party", table.slug))


def test_somebody_must_have_come(table, gm, odo):
    with nothing_changes():
        assert (
            "who was at the table" in errors(gm.submit("mazerats:draw", table.slug, who=[]))["who"]
        )


def test_a_newcomer_joins_a_hat_that_the_last_draw_filled_again(table, gm, odo, wyn):
    gm.roll("1", "mazerats:draw", table.slug)
    told = saved(gm.submit("mazerats:draw", table.slug))
    Player(table, "Kit", "Pell")
    assert "Robin Ash Kit" in words(gm.open("party", table.slug))
    assert "every name goes back in" in told
