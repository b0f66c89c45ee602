from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import saved, words
from tests.support.stored import held, last_entry

XP = "mausritter:experience"


def test_a_level_set_by_hand_survives_a_rename(table, player, sorrel):
    slug = sorrel.character.slug
    assert "level 1 → 3, set by hand." in saved(player.submit(XP, slug, level="3"))
    assert not last_entry().rolled
    renamed = player.submit("mausritter:details", slug, name="Dock", colour="blue")
    assert "Sorrel is now called Dock. The details of Dock are changed." in saved(renamed)
    assert "Level 3" in words(player.open("sheet", slug))
    row = table.member(slug).row
    assert (row.level, row.xp, row.colour, held(table, sorrel).grit) == (3, 0, "blue", 2)


def test_namesakes_are_told_apart_in_choosers_and_the_log(table, gm, player, fellow):
    mine, _other = (MouseFactory(table=table, player=it, name="Pip") for it in (player, fellow))

    chooser = words(gm.get("mausritter:award", table.slug))

    assert "Pip (Robin)" in chooser
    assert "Pip (Ash)" in chooser
    assert "Pip (Robin) takes 1 damage" in saved(
        player.submit("mausritter:damage", mine.character.slug, amount=1)
    )
    saved(player.submit("mausritter:details", mine.character.slug, background="Tinker"))
    assert table.again(mine).character.name == "Pip"
