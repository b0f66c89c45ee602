import pytest

from rules.dice import TypedDice
from rules.outcomes import Refusal
from rules.savage import bennies
from rules.savage.harm import Harm, Spot
from rules.savage.recovery import mend, rally, take_damage, tend
from tests.support.dice import scripted
from tests.support.savage.factories import SheetFactory


@pytest.mark.parametrize(
    ("before", "damage", "after"),
    [
        (Harm(), 3, Harm()),
        (Harm(), 4, Harm(0, True)),
        (Harm(), 7, Harm(0, True)),
        (Harm(), 8, Harm(1, True)),
        (Harm(0, True), 3, Harm(0, True)),
        (Harm(0, True), 4, Harm(1, True)),
        (Harm(0, True), 8, Harm(1, True)),
        (Harm(1), 12, Harm(3, True)),
        (Harm(3), 40, Harm(4, True)),
    ],
)
def test_damage_against_toughness_four(before, damage, after):
    hurt, (taken,) = take_damage(SheetFactory(harm=before), damage)
    assert hurt.harm == after
    assert hurt.incapacitated is taken.out is (after.wounds == 4)


def test_armour_counts_unless_the_blow_gets_past_it():
    cloaked = SheetFactory(armour=("heavy-cloak",))
    assert not take_damage(cloaked, 4)[0].harm.shaken
    assert take_damage(cloaked, 4, Spot.BARE)[0].harm.shaken


@pytest.mark.parametrize(("edges", "shaken"), [((), True), (("combat-reflexes",), False)])
def test_a_spirit_roll_ends_being_shaken(edges, shaken):
    with scripted(2, 1) as dice:
        assert rally(SheetFactory(harm=Harm(0, True), edges=edges), dice)[0].harm.shaken is shaken


@pytest.mark.parametrize(
    ("faces", "wounds"), [((5, 1), 3), ((6, 1, 1), 2), ((6, 5, 1), 1), ((6, 6, 5, 1), 1)]
)
def test_time_heals_one_wound_or_two_on_a_raise(faces, wounds):
    with scripted(*faces) as dice:
        assert mend(SheetFactory(harm=Harm(3)), dice)[0].harm.wounds == wounds


def test_a_reroll_heals_only_what_the_first_roll_did_not():
    with scripted(6, 1, 1, 6, 5, 1) as dice:
        assert bennies.reroll(mend(SheetFactory(harm=Harm(3)), dice)[0], dice)[0].harm.wounds == 1


def test_a_healer_rolls_at_the_patients_wounds():
    with scripted(4, 1) as dice:
        patient, events = tend(
            SheetFactory(harm=Harm(2)), SheetFactory(healing=8, edges=("healer",)), dice
        )
    assert events[0].modifiers == [("Healer", 2), ("Patient’s wounds", -2)]
    assert patient.harm.wounds == 1


@pytest.mark.parametrize(("procedure", "reason"), [(rally, "not Shaken"), (mend, "no wounds")])
def test_a_well_mouse_has_nothing_to_recover_from(procedure, reason):
    with pytest.raises(Refusal, match=reason):
        procedure(SheetFactory(), TypedDice([]))
