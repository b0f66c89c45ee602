import pytest

from rules.mouseguard.ranks import Rank
from tests.support.mouseguard.routes import CREATION
from tests.support.reading import errors, filled, words
from tests.support.stored import nothing_changes


def recruit(table, **changes):
    return table.robin.submit(
        "mouseguard:roll", table.slug, **CREATION | {"name": "Dock"} | changes
    )


def dock(table):
    return table.sheet(table.campaign.characters.get(name="Dock").slug)


def test_every_step_reaches_the_sheet(table):
    recruit(table, answers=["runs", "famous"], belief="Roads matter.", enemy="Nettle", fur="grey")
    guard = dock(table)
    ratings = [guard.rating(key) for key in ("nature", "circles", "fighter", "pathfinder", "baker")]
    assert ratings == [4, 3, 3, 3, 2]
    assert (guard.belief, guard.ties.enemy, guard.fur) == ("Roads matter.", "Nettle", "grey")


def test_each_question_can_be_ticked(table):
    page = table.robin.open("mouseguard:roll", table.slug).text
    assert page.count('type="checkbox" name="answers"') == 14


@pytest.mark.parametrize(
    ("changes", "step", "reason"),
    [
        ({"answers": ["hoards"]}, "born_trait", "so you cannot start as Bold"),
        ({"points_scout": 1}, "points", "that is 1 too many"),
        ({"points_scout": "many"}, "points", "number"),
        ({"age": 40}, "age", "A Guardmouse is 18 to 25 seasons old."),
        ({"wises": ["Owl-wise", "owl-wise"]}, "wises", "Each wise must be different."),
        ({"social": "fighter"}, "social", "Fighter is not on offer."),
    ],
)
def test_an_illegal_recruit_is_refused_at_its_step_and_loses_nothing(table, changes, step, reason):
    with nothing_changes():
        reply = recruit(table, belief="Roads matter.", **changes)
    assert reason in errors(reply)[step]
    assert filled(reply)["belief"] == ["Roads matter."]


def test_a_specialty_that_a_mate_has_is_refused(table):
    recruit(table)
    reply = recruit(table, name="Vetch", specialty="baker")
    assert errors(reply)["specialty"] == "Baker is already Dock’s specialty."


@pytest.mark.parametrize("rank", Rank)
def test_filling_in_the_rest_keeps_what_was_chosen_and_makes_a_legal_mouse(table, rank):
    chosen = {"rank": rank, "name": "Dock", "talent": "cook"}
    with nothing_changes():
        reply = table.robin.submit("mouseguard:roll", table.slug, preview=1, suggest=1, **chosen)
    assert "Ready for the Guard." in words(reply)
    table.robin.post("mouseguard:roll", table.slug, **filled(reply))
    assert (dock(table).rank, dock(table).lacks("cook")) == (rank, False)


def test_a_recruit_whose_age_is_no_number_is_not_called_ready(table):
    ready = table.robin.submit("mouseguard:roll", table.slug, preview=1, suggest=1)
    mistyped = filled(ready) | {"age": "old", "preview": 1}
    assert "Ready for" not in words(table.robin.post("mouseguard:roll", table.slug, **mistyped))
