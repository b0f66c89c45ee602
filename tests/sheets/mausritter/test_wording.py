"""The log says all that happened, and each thing once."""

from rules.mausritter.belongings import give_all
from tests.support.factories import MouseFactory
from tests.support.mausritter import builders
from tests.support.reading import saved, words


def test_copies_of_a_condition_are_counted(table, player):
    places = dict.fromkeys(["pack-1", "pack-2", "pack-3", "pack-4"], "hungry")
    dock = MouseFactory(table=table, player=player, places=places, pips=2)

    told = saved(player.submit("mausritter:buy", dock.character.slug, "meal"))

    assert "Cleared: Hungry × 4." in told


def test_an_edit_tells_the_numbers_that_it_changed(table, player, sorrel):
    needle = table.card(sorrel, "main-paw")

    told = saved(player.submit("mausritter:edit-card", *needle, damage=12, value="2,000"))

    assert "Sorrel edits Needle. Damage die 6 → 12. Value 10 → 2,000." in told


def test_the_dead_give_nothing(table, player, sorrel):
    places = {"pack-1": "net"}
    dock = MouseFactory(table=table, player=player, name="Dock", places=places, pips=5, STR=(0, 9))

    player.post("mausritter:move", *table.card(dock, "pack-1"), to=sorrel.id)
    told = saved(player.submit("mausritter:pass-pips", table.slug, dock.id))

    assert "Net passes from Dock to Sorrel." in told
    assert "5p pass from Dock to Sorrel." in told


def test_all_that_is_handed_back_is_one_event():
    hob = builders.hireling({"main-paw": "net", "pack-1": "net"}, pips=7)

    (emptied, pip), events = give_all(hob, builders.inventory(), hob.items)

    assert (emptied.cards, emptied.pips, len(pip.cards), pip.pips) == ((), 0, 2, 7)
    assert builders.kinds(events) == ["handed_back"]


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
