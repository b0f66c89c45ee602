import pytest

from rules.mausritter.fights.creatures import Attack, Critical
from sheets.mausritter.gm.fights.models import OwnCreature
from tests.support.mausritter.foes import now
from tests.support.reading import errors, filled, saved
from tests.support.stored import nothing_changes, score

NEW, EDIT = "mausritter:new-creature", "mausritter:edit-creature"
STOAT = {"name": "Stoat", "hp": 11, "armour": 2, "die_0": 10, "wounds_0": "wil", "immune": "on"}
PIN = {"effect": "It pounces.", "state": "Pinned", "die": 6, "each_round": "on"}


@pytest.fixture
def stoat(table, gm):
    saved(gm.submit(NEW, table.slug, **STOAT, **PIN))
    return OwnCreature.objects.get().pk


def test_the_gms_own_creature_fights_as_it_was_written(table, arena, stoat, sorrel):
    arena.start(stoat)
    creature = arena.foe("Stoat").creature
    assert (creature.attacks, creature.armour, creature.immune) == (
        (Attack("bite", 10, "wil"),),
        2,
        True,
    )
    assert creature.critical == Critical("It pounces.", "Pinned", 6, each_round=True)
    arena.do("foe-attack", "Stoat", means=0, target=sorrel.id, dice="10 20")
    arena.do("next-round", dice="6 1")
    assert [score(table, sorrel, stat) for stat in ("WIL", "STR")] == [(5, 9), (3, 9)]


def test_editing_or_deleting_it_leaves_the_fight_alone(table, arena, gm, stoat):
    arena.start(stoat)
    gm.submit(EDIT, table.slug, stoat, hp=20)
    assert (OwnCreature.objects.get().hp_maximum, OwnCreature.objects.get().armour) == (20, 2)
    gm.post("mausritter:delete-creature", table.slug, stoat)
    assert (OwnCreature.objects.count(), now(arena.foe("Stoat"), "HP")) == (0, [11])
    arena.undo()
    assert OwnCreature.objects.get().critical["state"] == "Pinned"


def test_a_new_creature_can_be_undone(arena, stoat):
    saved(arena.undo())
    assert not OwnCreature.objects.exists()


@pytest.mark.parametrize(
    ("typed", "wrong"),
    [
        ({"hp": 0}, {"hp": "Enter a number from 1 to 99."}),
        ({"die": 4}, {"effect": "Say what happens, for the log."}),
        (PIN | {"state": ""}, {"state": "Name the state, such as Pinned."}),
    ],
)
def test_a_mistake_is_shown_beside_its_field_and_loses_nothing(table, gm, typed, wrong):
    with nothing_changes():
        reply = gm.submit(NEW, table.slug, **STOAT | typed)
    assert (errors(reply), filled(reply)["name"]) == (wrong, ["Stoat"])


def test_the_bestiary_has_a_limit(table, gm, stoat, monkeypatch):
    monkeypatch.setattr("sheets.mausritter.gm.fights.bestiary.MOST_CREATURES", 1)
    assert "holds up to 1" in gm.submit(NEW, table.slug, name="Weasel").text


def test_a_stale_dialog_writes_only_what_was_edited(table, gm, stoat):
    stale = filled(gm.get(EDIT, table.slug, stoat))
    gm.submit(EDIT, table.slug, stoat, hp=20, immune="", attack_1="claw", die=8, note="Limps")
    saved(gm.post(EDIT, table.slug, stoat, **stale | {"armour": 3, "die_0": 12}))
    row = OwnCreature.objects.get()
    assert (row.hp_maximum, row.immune, row.note, row.armour) == (20, False, "Limps", 3)
    assert [(each["name"], each["die"]) for each in row.attacks] == [("bite", 12), ("claw", 6)]
    assert row.critical["die"] == 8


def test_a_critical_effect_can_be_taken_away(table, gm, stoat):
    saved(gm.submit(EDIT, table.slug, stoat, **dict.fromkeys(PIN, "")))
    assert OwnCreature.objects.get().critical == {}
