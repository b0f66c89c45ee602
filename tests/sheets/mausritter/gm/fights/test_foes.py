import pytest

from sheets.mausritter.gm.fights.models import OwnCreature
from tests.support.mausritter.foes import now
from tests.support.reading import errors, filled, saved
from tests.support.stored import last_entry


def test_plain_damage_passes_armour_scale_and_immunity(arena):
    arena.start("cat")
    arena.start("spider", variant_spider=6)
    arena.do("foe-damage", "Cat", amount=5)
    arena.do("foe-damage", "Spider", amount=5, armoured="on")
    assert [now(arena.foe(name), "HP") for name in ("Cat", "Spider")] == [[10], [2]]


@pytest.mark.parametrize("key", ["frog", "snake", "centipede", "owl", "ghost"])
def test_a_foes_stat_block_comes_through_its_form_unchanged(arena, gm, key):
    arena.start(key)
    started = last_entry()
    saved(gm.submit("mausritter:foe-edit", arena.slug, arena.id(key.title())))
    assert last_entry() == started


def test_a_foe_can_be_renamed_strengthened_and_kept(arena, gm):
    arena.start("rat", number=2, variant_rat=4)
    arena.do("foe-damage", "Rat 1", amount=1)
    changes = {"name": "Boss 1", "hp": 8, "str": 14, "spells": 2}
    gm.submit("mausritter:foe-edit", arena.slug, arena.id("Rat 1"), **changes)
    assert (now(arena.foe("Boss 1"), "HP", "STR"), len(arena.foe("Boss 1").powers)) == ([2, 14], 2)
    arena.do("foe-keep", "Boss 1")
    kept = OwnCreature.objects.get()
    assert (kept.name, kept.hp_maximum, kept.armour) == ("Boss", 8, 1)


def test_a_correction_changes_only_what_was_typed(arena, gm):
    arena.start("snake")
    form = filled(gm.get("mausritter:foe-correct", arena.slug, arena.id("Snake")))
    arena.do("foe-damage", "Snake", amount=5)
    arena.do("foe-correct", "Snake", **form | {"dex": "-3", "wil": 18})
    assert now(arena.foe("Snake"), "HP", "DEX", "WIL") == [7, 7, 18]
    wrong = arena.do("foe-correct", "Snake", **form | {"str": "-13", "action_key": "again"})
    assert errors(wrong) == {"str": "STR cannot go below 0."}


def test_a_stale_dialog_leaves_a_foes_newer_stat_block_alone(arena, gm):
    arena.start("frog")
    frog = ("mausritter:foe-edit", arena.slug, arena.id("Frog"))
    stale = filled(gm.get(*frog))
    gm.submit(*frog, hp=20, effect="It croaks.")
    saved(gm.post(*frog, **stale | {"name": "Sir Hop"}))
    foe = arena.foe("Sir Hop")
    assert (now(foe, "HP"), foe.creature.critical.effect) == ([20], "It croaks.")


def test_dice_of_damage_to_a_foe_are_for_the_gm_alone(table, arena, player):
    arena.start("snake")
    assert "rolls 2d6" in saved(arena.do("foe-damage", "Snake", amount="2d6", dice="3 4"))
    assert now(arena.foe("Snake"), "HP") == [5]
    assert "2d6" not in player.catch_up(table.slug).text
