import pytest

from rules.mouseguard import pools
from rules.mouseguard.conditions import Condition, hindering_disposition
from rules.mouseguard.efforts import Effort, Part, TraitUse, Untrained
from rules.mouseguard.ratings import Rating
from rules.mouseguard.settings import Sixes
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mouseguard.factories import GuardFactory


def named(guard, effort):
    return [(part.label, part.dice) for part in pools.gather(guard, effort)]


def test_every_die_is_named_for_where_it_comes_from():
    effort = Effort("scout", helpers=("Burr",), gear=True, wise="Owl-wise", trait="Bold", persona=1)
    assert named(GuardFactory(), effort) == [
        ("Scout", 3),
        ("Burr", 1),
        ("Gear", 1),
        ("Owl-wise", 1),
        ("Bold", 1),
        ("Persona", 1),
    ]


def test_beginners_luck_with_will_4_a_helper_gear_and_persona_is_four_dice():
    effort = Effort("healer", helpers=("Burr",), gear=True, persona=1)
    assert pools.size(pools.gather(GuardFactory(), effort)) == 4


def test_beginners_luck_rounds_up_and_takes_health_for_physical_work():
    assert named(GuardFactory(ratings__health=Rating(5)), Effort("smith")) == [
        ("Health", 5),
        ("Beginner’s Luck", -2),
    ]


def test_a_missing_skill_may_be_tried_with_taxed_nature_or_with_one_die():
    assert named(GuardFactory(tax=1), Effort("smith", Untrained.NATURE)) == [("Nature", 3)]
    assert named(GuardFactory(), Effort("smith", Untrained.BARE)) == [("Untrained", 1)]


@pytest.mark.parametrize(
    ("effort", "dice"),
    [
        (Effort("scout"), 1),
        (Effort("nature"), 2),
        (Effort("will"), 2),
        (Effort("health"), 2),
        (Effort("resources"), 3),
        (Effort("circles", hometown=True), 4),
        (Effort("health", recovery=True), 4),
        (Effort("cook", extra=(Part("Rain", -3),)), 0),
    ],
)
def test_injury_and_sickness_each_cost_a_die_but_not_on_everything(effort, dice):
    assert pools.size(pools.gather(GuardFactory(conditions=tuple(Condition)), effort)) == dice


def test_anger_lowers_only_a_disposition_that_rests_on_will():
    assert hindering_disposition(Condition, "will") == ["hungry", "angry", "tired"]
    assert hindering_disposition(Condition, "health") == ["hungry", "tired"]


@pytest.mark.parametrize(
    ("effort", "reason"),
    [
        (Effort("scout", hometown=True), "only Resources and Circles"),
        (Effort("will", recovery=True, helpers=("Burr",)), "Nobody can help"),
        (Effort("scout", persona=2), "takes 2 Persona, and Sorrel has 1"),
        (Effort("scout", trait="Tall"), "no trait called Tall"),
        (Effort("scout", wise="Rain-wise"), "no wise called Rain-wise"),
        (Effort("scout", fate=True), "already scores two"),
    ],
)
def test_what_the_mouse_cannot_bring_is_refused_before_any_die_is_rolled(effort, reason):
    with scripted() as dice, pytest.raises(Refusal, match=reason):
        pools.pay_and_roll(GuardFactory(), effort, Sixes.DOUBLE, dice)


def test_a_level_one_trait_helps_once_and_a_level_two_trait_always():
    guard = GuardFactory()
    for trait in ("Alert", "Alert", "Bold"):
        with scripted(1, 1, 1) as dice:
            guard, _ = pools.pay_and_roll(guard, Effort("cook", trait=trait), Sixes.DOUBLE, dice)
    with pytest.raises(Refusal, match="Bold has already helped"):
        pools.gather(guard, Effort("cook", trait="Bold"))


def test_a_trait_that_impedes_costs_a_die_and_earns_a_check():
    effort = Effort("cook", trait="Bold", trait_use=TraitUse.IMPEDE)
    with scripted(4) as dice:
        guard, _ = pools.pay_and_roll(GuardFactory(), effort, Sixes.DOUBLE, dice)
    assert (guard.checks, guard.trait("Bold").spent) == (1, False)


@pytest.mark.parametrize(("faces", "successes", "fate"), [((6, 6, 6, 1), 3, 0), ((5, 1), 1, 1)])
def test_fate_offered_beforehand_is_spent_only_if_there_are_sixes(faces, successes, fate):
    with scripted(*faces) as dice:
        guard, roll = pools.pay_and_roll(
            GuardFactory(), Effort("cook", fate=True), Sixes.OPEN, dice
        )
    assert (roll.successes, guard.fate) == (successes, fate)
