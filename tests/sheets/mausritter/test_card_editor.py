from dataclasses import replace

from rules.mausritter.catalogue import CATALOGUE
from tests.support.mausritter.builders import card_at
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import filled, refusal, saved
from tests.support.stored import held, last_entry, nothing_changes, rolled_back

ADD = "mausritter:catalogue"
EDIT = "mausritter:edit-card"


def face_at(table, member, place):
    return card_at(held(table, member), place).face


def test_silver_can_be_put_on_a_card_and_taken_off(table, player, sorrel):
    route = ("mausritter:edit-card", *table.card(sorrel, "main-paw"))
    for ticks, silvered in [(["on"], True), ([], False)]:
        saved(player.submit(*route, silvered=ticks))
        assert table.again(sorrel).inventory.card(route[-1]).face.silvered is silvered


def test_an_untouched_edit_of_any_kind_of_card_changes_nothing(table, gm, burr):
    for face in {face.kind: face for face in CATALOGUE.values()}.values():
        with rolled_back():
            gm.post(ADD, table.slug, to=burr.id, key=face.key)
            entry = last_entry()
            saved(gm.submit(EDIT, *table.card(burr, "pack-1")))
            assert last_entry() == entry


def test_a_stale_edit_keeps_what_changed_meanwhile(table, gm, player, sorrel):
    torches = table.card(sorrel, "pack-2")
    stale = filled(player.get(EDIT, *torches))
    gm.submit(EDIT, *torches, dots="6", value="")
    reply = player.post(EDIT, *torches, **stale | {"name": "Candles"})
    assert "Sorrel rewrites Torches as Candles." in saved(reply)
    candles = replace(CATALOGUE["torches"], name="Candles", dots=6, value=None)
    assert face_at(table, sorrel, "pack-2") == candles


def test_a_stale_edit_of_a_condition_keeps_its_new_effect(table, gm, player):
    dock = MouseFactory(table=table, player=player, name="Dock", places={"pack-1": "injured"})
    injured = table.card(dock, "pack-1")
    stale = filled(player.get(EDIT, *injured))
    gm.submit(EDIT, *injured, hinders=[])
    saved(player.post(EDIT, *injured, **stale | {"name": "Bruised"}))
    assert face_at(table, dock, "pack-1") == replace(
        CATALOGUE["injured"], name="Bruised", hinders=()
    )


def test_editing_a_card_that_has_gone_says_so(table, player, sorrel, burr):
    torches = table.card(sorrel, "pack-2")
    stale = filled(player.get(EDIT, *torches))
    player.post("mausritter:move", *torches, to=burr.id)
    with nothing_changes():
        assert "no longer with Sorrel" in refusal(player.post(EDIT, *torches, **stale))


def test_an_edit_tells_the_numbers_that_it_changed(table, player, sorrel):
    needle = table.card(sorrel, "main-paw")

    told = saved(player.submit("mausritter:edit-card", *needle, damage=12, value="2,000"))

    assert "Sorrel edits Needle. Damage die 6 → 12. Value 10 → 2,000." in told
