from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import filled, refusal, saved, words
from tests.support.stored import nothing_changes, score

XP = "mausritter:experience"
LEVEL_UP = "mausritter:level-up"


def test_3200_xp_is_two_levels_and_is_not_spent(table, gm, player, sorrel):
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
    slug = MouseFactory(table=table, player=player, name="Dock", xp=3200).character.slug
    stale = filled(gm.get(LEVEL_UP, slug))
    player.submit(LEVEL_UP, slug)
    with nothing_changes():
        assert "already been taken" in refusal(gm.post(LEVEL_UP, slug, **stale))


def test_xp_goes_to_zero(table, player):
    slug = MouseFactory(table=table, player=player, name="Dock", xp=50).character.slug
    assert "Dock loses 50 XP." in saved(player.submit(XP, slug, xp="0"))
    assert table.member(slug).row.xp == 0


def test_a_stale_dialog_keeps_an_award(table, gm, player, sorrel):
    stale = filled(player.get(XP, sorrel.character.slug))
    gm.submit("mausritter:award", table.slug, xp="100")
    saved(player.post(XP, sorrel.character.slug, **stale | {"level": "2"}))
    assert table.again(sorrel).row.xp == 100


def test_the_gm_awards_all_mice_some_or_one(table, gm, player, burr):
    dock = MouseFactory(table=table, player=player, name="Dock", follower={})
    (hob,) = dock.followers
    saved(gm.submit("mausritter:award", table.slug, xp="100"))
    saved(gm.submit("mausritter:award", table.slug, xp="10", to=[dock.id, hob.id]))
    saved(gm.submit("mausritter:award", table.slug, xp="1", to=burr.id))
    assert [table.again(member).row.xp for member in (burr, dock, hob)] == [101, 110, 10]


def test_a_stale_level_up_moves_on_to_the_level_that_is_still_due(table, gm, player):
    dock = MouseFactory(table=table, player=player, name="Dock", xp=3200)
    stale = filled(gm.get(LEVEL_UP, dock.character.slug))
    player.submit(LEVEL_UP, dock.character.slug)

    again = gm.post(LEVEL_UP, dock.character.slug, **stale)

    assert "Dock reaches level 3" in refusal(again)
    assert "Level 2 has already been taken." in refusal(again)
    saved(gm.post(LEVEL_UP, dock.character.slug, **filled(again)))
    assert table.again(dock).row.level == 3


def test_a_stale_level_up_offers_no_roll_when_none_is_due(table, gm, player):
    slug = MouseFactory(table=table, player=player, xp=1000).character.slug
    stale = filled(gm.get(LEVEL_UP, slug))
    player.submit(LEVEL_UP, slug)

    again = refusal(gm.post(LEVEL_UP, slug, **stale))

    assert "There is no level to take now." in again
    assert "Roll the dice" not in again


def test_a_level_that_was_taken_back_is_not_said_to_be_taken(table, gm, player):
    slug = MouseFactory(table=table, player=player, name="Dock", xp=3200, level=2).character.slug
    stale = filled(player.get(LEVEL_UP, slug))
    gm.submit("mausritter:experience", slug, level="1")

    assert "Dock is back at level 1." in refusal(player.post(LEVEL_UP, slug, **stale))
