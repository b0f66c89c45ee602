from tests.support.reading import filled, refusal, saved, words
from tests.support.stored import held, last_entry, nothing_changes, score

XP, LEVEL_UP = "mausritter:experience", "mausritter:level-up"


def test_3200_xp_is_two_levels_and_is_not_spent(table, gm, player, sorrel):
    """Pitfall 11."""
    slug = sorrel.character.slug
    assert "Sorrel gains 3,200 XP." in saved(player.submit(XP, slug, xp="3,200"))
    assert "2 levels due" in words(gm.open("party", table.slug))
    player.use_real_dice()
    reply = player.submit(LEVEL_UP, slug, dice_earlier="10 9 1 4 5")
    assert "level 2. STR 10 9 → 10 DEX 9 stays 9 WIL 1 stays 9 HP 4 5 6 → 9" in saved(reply)
    saved(player.submit(LEVEL_UP, slug, dice_earlier="1 1 1 1 1 1"))
    assert "2,800 XP short of level 4" in refusal(player.submit(LEVEL_UP, slug))
    row = table.again(sorrel).row
    assert (row.level, row.xp, score(table, sorrel, "HP")) == (3, 3200, (10, 10))


def test_two_open_dialogs_take_one_level(table, gm, player):
    """Pitfall 9."""
    slug = table.add_mouse(player, "Dock", xp=3200).character.slug
    stale = filled(gm.get(LEVEL_UP, slug))
    player.submit(LEVEL_UP, slug)
    with nothing_changes():
        assert "already been taken" in refusal(gm.post(LEVEL_UP, slug, **stale))


def test_a_level_set_by_hand_survives_a_rename(table, player, sorrel):
    """Pitfall 15."""
    slug = sorrel.character.slug
    assert "level 1 → 3, set by hand." in saved(player.submit(XP, slug, level="3"))
    assert not last_entry().rolled
    renamed = player.submit("mausritter:details", slug, name="Dock", colour="blue")
    assert "Sorrel is now called Dock. The details of Dock are changed." in saved(renamed)
    assert "Level 3" in words(player.open("sheet", slug))
    row = table.member(slug).row
    assert (row.level, row.xp, row.colour, held(table, sorrel).grit) == (3, 0, "blue", 2)


def test_xp_goes_to_zero(table, player):
    """Pitfall 10."""
    slug = table.add_mouse(player, "Dock", xp=50).character.slug
    assert "Dock loses 50 XP." in saved(player.submit(XP, slug, xp="0"))
    assert table.member(slug).row.xp == 0


def test_a_stale_dialog_keeps_an_award(table, gm, player, sorrel):
    stale = filled(player.get(XP, sorrel.character.slug))
    gm.submit("mausritter:award", table.slug, xp="100")
    saved(player.post(XP, sorrel.character.slug, **stale | {"level": "2"}))
    assert table.again(sorrel).row.xp == 100


def test_the_gm_awards_all_mice_some_or_one(table, gm, player, burr):
    dock = table.add_mouse(player, "Dock", follower={})
    (hob,) = dock.followers
    saved(gm.submit("mausritter:award", table.slug, xp="100"))
    saved(gm.submit("mausritter:award", table.slug, xp="10", to=[dock.id, hob.id]))
    saved(gm.submit("mausritter:award", table.slug, xp="1", to=burr.id))
    assert [table.again(member).row.xp for member in (burr, dock, hob)] == [101, 110, 10]
