import pytest

from rules.documents import Format
from rules.mouseguard import edits
from rules.mouseguard.conditions import Condition
from rules.mouseguard.guard import Guard
from rules.mouseguard.ranks import Rank
from rules.mouseguard.traits import Trait
from rules.mouseguard.wises import Wise
from rules.outcomes import Refusal
from tests.support.mouseguard.factories import GuardFactory


def told(events):
    return [(it.what, it.before, it.after) for it in events]


def test_only_what_changed_is_logged():
    guard, events = edits.rewrite(GuardFactory(), rank=Rank.PATROL_LEADER, age=24, mentor="Yarrow")
    assert guard.ties.mentor == "Yarrow"
    assert told(events) == [("Rank", "Patrol Guard", "Patrol Leader"), ("Mentor", "", "Yarrow")]


def test_conditions_keep_the_order_of_recovery():
    guard, _ = edits.set_condition(
        GuardFactory(conditions=(Condition.SICK,)), Condition.ANGRY, True
    )
    assert guard.conditions == ("angry", "sick")
    assert edits.set_condition(guard, Condition.ANGRY, True) == (guard, [])


def test_nature_is_set_within_its_limits():
    guard, events = edits.set_rating(GuardFactory(), "nature", value=6, now=2)
    assert told(events) == [("Nature", "4", "2/6")]
    assert edits.set_rating(guard, "nature", value=1)[0].nature == 0
    with pytest.raises(Refusal, match="above its maximum"):
        edits.set_rating(guard, "nature", now=7)
    with pytest.raises(Refusal, match="stops at 7"):
        edits.set_rating(guard, "nature", value=8)


def test_a_skill_set_to_nothing_leaves_the_sheet():
    assert list(edits.set_rating(GuardFactory(), "cook", value=0)[0].skills) == ["fighter", "scout"]


def test_a_new_or_raised_trait_settles_the_one_that_is_owed():
    owing = GuardFactory(trait_owed=True)
    assert not edits.add_trait(owing, "Odd")[0].trait_owed
    assert not edits.set_trait(owing, "Bold", level=2)[0].trait_owed
    assert edits.set_trait(owing, "Bold", spent=True)[0].trait_owed


def test_five_traits_and_four_wises_are_the_most():
    guard = GuardFactory(traits=tuple(map(Trait, "ABCDE")), wises=tuple(map(Wise, "ABCD")))
    with pytest.raises(Refusal, match="has 5 traits"):
        edits.add_trait(guard, "F")
    with pytest.raises(Refusal, match="has 4 wises"):
        edits.add_wise(guard, "F")
    assert edits.add_trait(guard, "F", instead_of="B")[0].traits == tuple(map(Trait, "AFCDE"))


def test_a_trait_cannot_take_the_name_of_another():
    with pytest.raises(Refusal, match="already has calm"):
        edits.set_trait(GuardFactory(), "Bold", name="calm")


@pytest.mark.parametrize(
    "fault",
    [
        {"tax": 5},
        {"ratings": {"juggler": {"value": 2}}},
        {"ratings": {"nature": {"value": 8}}},
        {"conditions": ["sick", "angry"]},
        {"specialty": "will"},
    ],
)
def test_a_sheet_that_disagrees_with_itself_cannot_be_read(fault):
    stored_as = Format(Guard)
    with pytest.raises(ValueError, match="validation error"):
        stored_as.read(stored_as.write(GuardFactory()) | fault)
