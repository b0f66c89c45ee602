import pytest

from campaigns.models import Deletion
from tests.support.reading import buttons, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes

pytestmark = pytest.mark.usefixtures("rat")


def test_an_edit_of_a_foe_keeps_its_harm_and_a_removed_foe_is_not_struck(table):
    gm, foe = table.gm, (table.slug, 1)
    saved(gm.post("hm:harm-foe", *foe, amount=1))
    saved(gm.submit("hm:edit-foe", *foe, rating=5))
    assert table.contest.foe(1).left == 4
    saved(gm.client.post(buttons(gm.get("hm:edit-foe", *foe))["Remove"]))
    with nothing_changes():
        assert "has left the contest" in refusal(gm.post("hm:harm-foe", *foe, amount=1))


def test_a_foe_is_instantly_defeated_for_as_long_as_its_harm_exceeds_its_determination(table):
    gm, foe = table.gm, (table.slug, 1)
    saved(gm.post("hm:harm-foe", *foe, amount=4))
    saved(gm.post("hm:restore-foe", *foe, amount=1))
    assert table.contest.foe(1).overwhelmed
    saved(gm.post("hm:restore-foe", *foe, amount=1))
    assert not table.contest.foe(1).overwhelmed


def test_a_removed_foe_returns_to_its_place_and_no_key_is_given_twice(table):
    saved(table.gm.post("hm:remove-foe", table.slug, 1))
    removal = last_entry()
    saved(table.gm.submit("hm:add-foe", table.slug, name="Crow"))
    saved(table.undo(last_entry()))
    saved(table.gm.submit("hm:add-foe", table.slug, name="Stoat"))
    saved(table.undo(removal))
    assert [(foe.key, foe.name) for foe in table.contest.foes] == [(1, "Rat"), (3, "Stoat")]


def test_the_log_says_what_changed_in_a_foe(table):
    saved(table.gm.submit("hm:edit-foe", table.slug, 1, arms="war"))
    assert "Rat: Weapons none → war" in words(table.gm.open("party", table.slug))


def test_a_foe_can_be_brought_back_after_its_contest_has_ended(table):
    saved(table.gm.post("hm:end-contest", table.slug))
    saved(table.gm.submit("hm:add-foe", table.slug, name="Crow"))
    saved(table.gm.post("bring-back", table.slug, Deletion.objects.get().pk))
    assert [(foe.name, foe.dice) for foe in table.contest.foes] == [("Crow", 4), ("Rat", 3)]
