from rules.mausritter.hoards.finds import Find
from tests.support.mausritter.builders import magic_sword
from tests.support.mausritter.hoards import add_hoard
from tests.support.reading import saved
from tests.support.stored import last_entry


def test_only_the_gm_can_undo_the_taking_of_a_cursed_sword(table, gm, player, sorrel):
    hoard = add_hoard(table, Find(magic_sword(curse="fury")), revealed=True)
    saved(
        player.submit("mausritter:take-find", table.slug, hoard.pk, hoard.left[0].pk, to=sorrel.id)
    )
    taking = last_entry()
    assert player.post("undo", table.slug, taking.pk).status_code == 403
    saved(gm.post("undo", table.slug, taking.pk))
