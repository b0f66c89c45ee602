import pytest

from campaigns.journal import sessions
from sheets.documents.models import TableDocument
from sheets.documents.table import seat_key
from tests.support.cast import Person
from tests.support.files.campaigns import exported, upload
from tests.support.mazerats.factories import PlayedAdventurerFactory
from tests.support.reading import errors, filled, refusal, saved, words
from tests.support.stored import nothing_changes


def test_an_absent_name_stays_out_and_the_hat_draws_again(table, gm, odo, wyn):
    told = saved(gm.roll("1", "mazerats:draw", table.slug, who=wyn.slug))
    assert "draws Robin, who is away. The name stays out. The Hat draws Ash." in told
    due = [(each.sheet.levels_due, each.sheet.lessons_due) for each in (odo, wyn)]
    assert due == [(0, 0), (1, 1)]


def test_the_table_sees_who_is_out_and_the_gm_can_put_them_back(table, gm, odo, wyn):
    gm.roll("2", "mazerats:draw", table.slug)
    assert "Robin Ash drawn" in words(odo.person.open("party", table.slug))
    saved(gm.submit("mazerats:hat", table.slug, who=seat_key(wyn.person.seat.pk)))
    assert "Robin drawn Ash" in words(odo.person.open("party", table.slug))


def test_somebody_must_have_come(table, gm, odo):
    with nothing_changes():
        assert (
            "who was at the table" in errors(gm.submit("mazerats:draw", table.slug, who=[]))["who"]
        )


def test_a_newcomer_joins_a_hat_that_the_last_draw_filled_again(table, gm, odo, wyn):
    gm.roll("1", "mazerats:draw", table.slug)
    told = saved(gm.submit("mazerats:draw", table.slug))
    PlayedAdventurerFactory(table=table, person__name="Kit", name="Pell")
    assert "Robin Ash Kit" in words(gm.open("party", table.slug))
    assert "every name goes back in" in told


@pytest.mark.parametrize("by_version_1", [False, True])
def test_a_renamed_player_stays_out_even_in_a_copy_of_the_campaign(
    table, gm, odo, wyn, by_version_1
):
    if by_version_1:
        content = {"version": 1, "drawn": ["Ash"]}
        TableDocument.objects.create(campaign=table.campaign, name="hat", content=content)
    else:
        gm.roll("2", "mazerats:draw", table.slug)
    saved(wyn.person.submit("rename-seat", table.slug, name="Rowan"))
    saved(odo.person.submit("rename-seat", table.slug, name="Ash"))
    upload(heir := Person(), exported(gm))
    for reader in (gm, heir):
        assert "Ash Rowan drawn" in words(reader.open("party", reader.seat.campaign.slug))


def test_a_removed_player_is_not_taken_to_have_come(table, gm, odo, wyn):
    gm.post("remove-seat", table.slug, wyn.person.seat.pk)
    gm.roll("2", "mazerats:draw", table.slug)
    assert [each.sheet.lessons_due for each in (odo, wyn)] == [1, 0]


@pytest.mark.parametrize("route", ["mazerats:draw", "end-session"])
def test_a_session_ends_with_one_draw_whichever_button_ends_it(table, gm, odo, route):
    gm.post("start-session", table.slug)
    stale = filled(gm.get(route, table.slug)) | {"action_key": "another"}
    recap = gm.client.get(gm.submit(route, table.slug)["HX-Redirect"])
    assert "Odo earned a level" in recap.text
    assert (odo.sheet.levels_due, sessions.under_way(table.campaign)) == (1, None)
    with nothing_changes():
        assert "already ended" in refusal(gm.post(route, table.slug, **stale))


def test_a_session_to_which_nobody_came_can_end(table, gm):
    gm.post("start-session", table.slug)
    gm.submit("end-session", table.slug)
    assert sessions.under_way(table.campaign) is None
