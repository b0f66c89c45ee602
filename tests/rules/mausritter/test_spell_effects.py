import pytest

from rules.mausritter.belongings import gain, give
from rules.mausritter.saves import save
from rules.mausritter.scores import Stat
from rules.mausritter.spell_effects import GhostBeetle, Heal, Restore, effect_of
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mausritter.builders import (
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


@pytest.mark.parametrize(("total", "strength"), [(3, 5), (12, 9)])
def test_heal_gives_back_str_up_to_the_maximum_and_no_hp(total, strength):
    who, events = Heal().mend(mouse(STR=(2, 9), HP=(0, 6)), "", total)
    assert scores_of(who, "STR", "HP") == [(strength, 9), (0, 6)]
    assert facts(events, "healed")["score"] == [2, strength]


def test_heal_clears_every_injured_in_grit_too():
    hurt = mouse({"pack-1": "injured", "pack-2": "drained", "grit": "injured"}, level=2)
    who, _ = Heal().mend(hurt, "", 1)
    assert layout_of(who.inventory) == {"pack-2": "drained"}


@pytest.mark.parametrize(
    ("lifted", "other"), [("exhausted", "frightened"), ("frightened", "exhausted")]
)
def test_restore_clears_every_copy_of_one_condition_and_makes_room(lifted, other):
    places = chalk() | {"pack-1": lifted, "pack-2": lifted, "overflow": other}
    who, _ = Restore().mend(mouse(places), lifted, 1)
    assert layout_of(who.inventory) == {"pack-1": other}


def test_restore_lifts_nothing_else():
    with pytest.raises(Refusal, match="only Exhausted or Frightened"):
        Restore().mend(mouse({"pack-1": "injured"}), "injured", 1)


@pytest.mark.parametrize(("effect", "ailment"), [(Heal(), ""), (Restore(), "exhausted")])
def test_no_spell_helps_the_dead(effect, ailment):
    with pytest.raises(Refusal, match="is dead"):
        effect.mend(mouse(STR=(0, 9)), ailment, 6)


@pytest.mark.parametrize(
    ("key", "power", "most"),
    [("spell-heal", 3, 1), ("spell-restore", 1, 2), ("spell-restore", 3, 4), ("spell-fear", 3, 0)],
)
def test_a_spell_reaches_only_so_many(key, power, most):
    effect = effect_of(FACES[key])
    effect.check_targets(power, most)
    with pytest.raises(Refusal, match=f"reaches {most}, not {most + 1}"):
        effect.check_targets(power, most + 1)


@pytest.mark.parametrize(
    ("effect", "ailments"),
    [(Heal(), {"": "STR 2/9, Injured"}), (Restore(), {"frightened": "Frightened"})],
)
def test_a_spell_is_offered_only_for_what_it_mends(effect, ailments):
    places = {"pack-1": "injured", "pack-2": "injured", "pack-3": "frightened", "pack-4": "hungry"}
    assert effect.ailments(mouse(places, STR=(2, 9))) == ailments
    assert effect.ailments(mouse()) == {}


def test_the_ghost_beetle_has_six_slots():
    held = GhostBeetle().summon(1).inventory
    for _ in range(6):
        held, _ = gain(held, FACES["chalk"])
    assert not held.encumbered
    assert gain(held, FACES["chalk"])[0].encumbered


def test_the_ghost_beetle_only_carries():
    with scripted() as dice, pytest.raises(Refusal, match="can carry, and nothing else"):
        save(GhostBeetle().summon(1), Stat.STR, dice)


def test_no_curse_binds_the_ghost_beetle():
    held, events = gain(GhostBeetle().summon(1).inventory, magic_sword(curse="fury"))
    assert kinds(events) == ["card_gained"]
    (held, _), _ = give(held, stash(), held.cards[0].id)
    assert held.cards == ()
