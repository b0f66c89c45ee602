import pytest

from campaigns.models import NAME_LENGTH
from campaigns.state import CampaignState
from rules.mouseguard.conflicts.conflict import Stage
from sheets.mouseguard.documents import CONFLICT, SHEETS
from tests.support.cast import Person
from tests.support.files.campaigns import every_page, exported, upload
from tests.support.reading import errors, filled, refusal, saved
from tests.support.stored import last_entry, nothing_changes


def test_a_conflict_begins_with_the_chosen_mice_and_both_goals(table):
    table.begin(kind="chase", number=2, mice=[table.burr], goal="Get away", their_goal="Dinner")

    page = table.page(table.robin)
    assert all(text in page for text in ("Chase", "Burr", "Weasel 2", "Get away", "Dinner"))
    assert "Sorrel" not in page


def test_a_bad_start_says_what_is_wrong_and_keeps_what_was_typed(table):
    with nothing_changes():
        reply = table.press(table.gm, "start-conflict", kind="war", rating=99, goal="Hold on")

    assert errors(reply).keys() == {"name", "rating", "number", "mice"}
    assert filled(reply)["goal"] == ["Hold on"]


def test_one_conflict_at_a_time(table):
    table.begin()

    assert "already under way" in refusal(table.gm.get("mouseguard:start-conflict", table.slug))


def test_a_player_arms_only_their_own_mouse(table):
    table.engage()

    assert table.press(table.ash, "arm", "patrol", 0, weapon="axe").status_code == 403
    assert table.press(table.ash, "arm", "patrol", 7, weapon="axe").status_code == 404
    assert "favoured" in errors(table.press(table.robin, "arm", "patrol", 0, weapon="sword"))
    saved(table.press(table.robin, "arm", "patrol", 0, weapon="sword", favoured="feint"))
    assert "Sorrel Sword" in table.page(table.ash)


def test_latecomers_join_either_side(table):
    table.engage(mice=[table.sorrel])

    saved(table.press(table.gm, "reinforce", "patrol", mice=[table.burr]))
    saved(table.press(table.gm, "reinforce", "opposition", name="Crow", rating=5, number=1))

    assert [each.name for each in table.conflict.patrol.members] == ["Sorrel", "Burr"]
    assert [each.name for each in table.conflict.opposition.members] == ["Weasel", "Crow"]


@pytest.mark.parametrize(
    ("left", "owed"),
    [(10, "No compromise"), (6, "A minor compromise"), (5, "A compromise"), (4, "A major")],
)
def test_the_winner_owes_by_what_it_lost(table, left, owed):
    table.engage()
    saved(table.gm.submit("mouseguard:correct-disposition", table.slug, "patrol", now=left))

    saved(table.press(table.gm, "surrender", "opposition"))

    assert f"Victory: The patrol {owed}" in table.page(table.robin)


def test_a_conflict_called_off_by_mistake_comes_back_with_its_scripts(table):
    table.engage()
    table.reveal("attack", "defend")
    before = table.conflict

    saved(table.press(table.gm, "close-conflict"))
    assert table.conflict.stage is Stage.QUIET
    saved(table.gm.post("undo", table.slug, last_entry().pk))

    assert table.conflict == before


def test_a_conflict_in_a_file_keeps_its_mice(table):
    table.engage()
    table.reveal("attack", "defend")
    newcomer = Person()

    upload(newcomer, exported(table.gm))

    state = CampaignState(newcomer.seat.campaign)
    assert SHEETS.find(state, CONFLICT.whole(state).patrol.actor.who).name == "Sorrel"


def test_names_and_goals_stay_text(table):
    table.engage(name="<b x>", goal="<b x>", their_goal="<b x>")
    table.reveal("attack", "attack")
    saved(table.press(table.gm, "roll-plainly", "opposition"))
    saved(table.press(table.gm, "surrender", "patrol"))

    assert "<b x>" not in every_page(table.robin)


def test_several_opponents_can_share_the_longest_name(table):
    table.begin(name="W" * NAME_LENGTH, number=12)

    assert len({member.name for member in table.conflict.opposition.members}) == 12
