import pytest

from rules.mausritter.damage import take_damage, tend
from rules.mausritter.mouse import Footing
from rules.outcomes import Refusal
from tests.rules.mausritter.builders import chalk, facts, kinds, layout_of, mouse, scores_of
from tests.rules.scripting import scripted


def hit(who, amount, *faces, attack=True):
    with scripted(*faces) as dice:
        return take_damage(who, amount, dice, attack=attack)


def test_damage_that_ends_at_0_hp_calls_for_no_save():
    """Worked example 21."""
    who, events = hit(mouse({"off-paw": "light-armour"}, HP=3, STR=9), 4)
    assert scores_of(who, "HP", "STR") == [(0, 3), (9, 9)]
    assert kinds(events) == ["damage_taken"]
    assert facts(events, "damage_taken")["stopped"] == 1


def test_a_failed_save_against_the_reduced_str_injures_and_incapacitates():
    """Worked example 22."""
    who, events = hit(mouse({"pack-1": "light-armour"}, HP=3, STR=9), 6, 7)
    assert scores_of(who, "HP", "STR") == [(0, 3), (6, 9)]
    assert layout_of(who.inventory) == {"pack-1": "light-armour", "pack-3": "injured"}
    assert who.footing is Footing.DOWN
    assert kinds(events) == ["damage_taken", "save_rolled", "card_gained", "incapacitated"]


@pytest.mark.parametrize("amount", [2, 50])
def test_a_mouse_at_0_str_is_dead_with_no_save(amount):
    """Worked example 23."""
    who, events = hit(mouse({"pack-1": "torches"}, HP=(0, 3), STR=2), amount)
    assert who.dead
    assert scores_of(who, "STR") == [(0, 2)]
    assert kinds(events) == ["damage_taken", "died"]
    assert layout_of(who.inventory) == {"pack-1": "torches"}


def test_a_passed_save_keeps_the_mouse_up():
    who, _ = hit(mouse(HP=3, STR=9), 6, 6)
    assert scores_of(who, "STR") == [(6, 9)]
    assert (who.footing, who.inventory.cards) == (Footing.UP, ())


def test_the_critical_save_takes_disadvantage():
    who, _ = hit(mouse({"pack-1": "injured"}, HP=3, STR=9), 4, 2, 9)
    assert layout_of(who.inventory) == {"pack-1": "injured", "pack-2": "injured"}


def test_injured_overflows_from_full_slots():
    who, _ = hit(mouse(chalk(), HP=3), 4, 20)
    assert layout_of(who.inventory) == {"overflow": "injured"}


@pytest.mark.parametrize(("attack", "left"), [(True, 6), (False, 5)])
def test_armour_counts_against_attacks_only(attack, left):
    who, _ = hit(mouse({"body-1": "heavy-armour"}, HP=6), 1, attack=attack)
    assert who.hp.current == left


def test_armour_never_heals():
    who, _ = hit(mouse({"body-1": "heavy-armour"}, HP=(2, 6)), 0)
    assert who.hp.current == 2


def test_the_dead_take_no_more_damage():
    with pytest.raises(Refusal, match="is dead"):
        hit(mouse(STR=(0, 9)), 1)


def test_only_a_mouse_that_is_down_can_be_tended():
    fallen, _ = hit(mouse(HP=3), 4, 20)
    tended, _ = tend(fallen)
    assert tended.footing is Footing.TENDED
    for who in (tended, mouse()):
        with pytest.raises(Refusal, match="does not need tending"):
            tend(who)
