import pytest

from rules.mausritter.belongings import gain, give
from rules.mausritter.saves import save
from rules.mausritter.scores import Stat
from rules.mausritter.spell_effects import check_targets, ghost_beetle, heal, restore
from rules.outcomes import Refusal
from tests.rules.mausritter.builders import (
    FACES,
    chalk,
    facts,
    kinds,
    layout_of,
    magic_sword,
    mouse,
    scores_of,
    stash,
)
from tests.rules.scripting import scripted


@pytest.mark.parametrize(("total", "strength"), [(3, 5), (12, 9)])
def test_heal_gives_back_str_up_to_the_maximum_and_no_hp(total, strength):
    who, events = heal(mouse(STR=(2, 9), HP=(0, 6)), total)
    assert scores_of(who, "STR", "HP") == [(strength, 9), (0, 6)]
    assert facts(events, "healed")["score"] == [2, strength]


def test_heal_clears_every_injured_in_grit_too():
    who, _ = heal(mouse({"pack-1": "injured", "pack-2": "drained", "grit": "injured"}, level=2), 1)
    assert layout_of(who.inventory) == {"pack-2": "drained"}


@pytest.mark.parametrize(
    ("lifted", "other"), [("exhausted", "frightened"), ("frightened", "exhausted")]
)
def test_restore_clears_every_copy_of_one_condition_and_makes_room(lifted, other):
    places = chalk() | {"pack-1": lifted, "pack-2": lifted, "overflow": other}
    who, _ = restore(mouse(places), lifted)
    assert layout_of(who.inventory) == {"pack-1": other}


def test_restore_lifts_nothing_else():
    with pytest.raises(Refusal, match="only Exhausted or Frightened"):
        restore(mouse({"pack-1": "injured"}), "injured")


@pytest.mark.parametrize(("spell", "argument"), [(heal, 6), (restore, "exhausted")])
def test_no_spell_helps_the_dead(spell, argument):
    with pytest.raises(Refusal, match="is dead"):
        spell(mouse(STR=(0, 9)), argument)


@pytest.mark.parametrize(
    ("key", "power", "most"),
    [("spell-heal", 3, 1), ("spell-restore", 1, 2), ("spell-restore", 3, 4)],
)
def test_a_spell_reaches_only_so_many(key, power, most):
    check_targets(key, power, most)
    with pytest.raises(Refusal, match=f"reaches {most}, not {most + 1}"):
        check_targets(key, power, most + 1)


def test_the_ghost_beetle_has_six_slots():
    held = ghost_beetle(1).inventory
    for _ in range(6):
        held, _ = gain(held, FACES["chalk"])
    assert not held.encumbered
    assert gain(held, FACES["chalk"])[0].encumbered


def test_the_ghost_beetle_only_carries():
    with scripted() as dice, pytest.raises(Refusal, match="can carry, and nothing else"):
        save(ghost_beetle(1), Stat.STR, dice)


def test_no_curse_binds_the_ghost_beetle():
    held, events = gain(ghost_beetle(1).inventory, magic_sword(curse="fury"))
    assert kinds(events) == ["card_gained"]
    (held, _), _ = give(held, stash(), held.cards[0].id)
    assert held.cards == ()
