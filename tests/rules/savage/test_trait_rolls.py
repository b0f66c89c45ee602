import pytest

from rules.dice import TypedDice
from rules.outcomes import Refusal
from rules.savage.harm import Harm
from rules.savage.rolls import as_facts
from rules.savage.trait_rolls import Situation, known_modifiers, prepare, roll_trait, run
from rules.savage.traits import TRAITS, Skill
from tests.support.dice import scripted
from tests.support.savage.factories import SheetFactory


def test_a_d8_that_aces_to_eleven_is_a_success_with_one_raise():
    with scripted(8, 3, 2) as dice:
        after, (rolled,) = roll_trait(SheetFactory(notice=8), Skill.NOTICE, dice)
    assert (after.roll.total, after.roll.successes) == (11, 2)
    assert (rolled.faces, rolled.wild) == ([8, 3], [2])


def test_unskilled_is_a_d4_and_two_comes_off_the_wild_die_too():
    with scripted(3, 6, 1) as dice:
        after, (rolled,) = roll_trait(SheetFactory(), Skill.BOATING, dice)
    assert (after.roll.die, after.roll.total, rolled.wild_counts) == (4, 5, True)


def test_double_ones_are_marked():
    with scripted(1, 1) as dice:
        assert roll_trait(SheetFactory(), Skill.GUTS, dice)[1][0].snake_eyes


def test_aces_come_to_an_end():
    assert roll_trait(SheetFactory(guts=6), Skill.GUTS, TypedDice([6] * 99))[0].roll.total == 126


@pytest.mark.parametrize(
    ("trait", "has", "named"),
    [
        ("notice", {"edges": ("alertness",), "fatigue": 1}, [("Alertness", 2), ("Fatigue", -1)]),
        ("guts", {"hindrances": ("yellow",), "joker": True}, [("Yellow", -2), ("Joker", 2)]),
        ("vigor", {"harm": Harm(4)}, [("Wounds", -3)]),
        ("vigor", {"harm": Harm(2), "edges": ("nerves-of-steel",)}, [("Wounds", -1)]),
        ("stealth", {"armour": ("enclosed-helm",)}, [("Enclosed helm", -2)]),
        ("stealth", {"edges": ("woodsmouse",)}, []),
        ("persuasion", {"edges": ("guard-mouse",)}, [("Charisma", 2)]),
        ("knowledge_lore", {"edges": ("scholar",), "studies": (Skill.LORE,)}, [("Scholar", 2)]),
    ],
)
def test_what_the_sheet_knows_is_named(trait, has, named):
    assert as_facts(known_modifiers(SheetFactory(**{trait: 6}, **has), TRAITS[trait])) == named


def test_a_jack_of_all_trades_is_unskilled_only_outside_smarts():
    jack = SheetFactory(edges=("jack-of-all-trades",))
    assert known_modifiers(jack, Skill.REPAIR) == ()
    assert as_facts(known_modifiers(jack, Skill.BOATING)) == [("Unskilled", -2)]


def test_the_table_adds_circumstances_a_modifier_and_a_target():
    situation = Situation(("woodsmouse",), modifier=-1, target=6)
    roll = prepare(
        SheetFactory(stealth=6, edges=("woodsmouse",)), Skill.STEALTH, situation=situation
    )
    assert as_facts(roll.modifiers) == [("Woodsmouse: in the wild", 2), ("Situation", -1)]
    assert roll.target == 6


def test_a_circumstance_that_the_mouse_lacks_is_refused():
    with pytest.raises(Refusal, match="no bearing on Stealth"):
        prepare(SheetFactory(), Skill.STEALTH, situation=Situation(("woodsmouse",)))


@pytest.mark.parametrize("has", [{}, {"athletics": 10}])
def test_a_mouse_who_cannot_swim_does_so_at_d4_less_two(has):
    sinker = SheetFactory(hindrances=("cant-swim",), **has)
    roll = prepare(sinker, Skill.ATHLETICS, situation=Situation(("cant-swim",)))
    assert (roll.die, [each.value for each in roll.modifiers]) == (4, [-2])


def test_running_adds_a_die_that_does_not_ace():
    with scripted(10) as dice:
        assert run(SheetFactory(edges=("fleet-footed",)), dice)[0].total == 18
