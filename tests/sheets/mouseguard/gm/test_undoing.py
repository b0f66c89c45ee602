from tests.support.reading import saved
from tests.support.stored import last_entry


def undoes(table, entry, person=None):
    return "Wainscot-Saved" in (person or table.gm).post("undo", table.slug, entry.pk).headers


def test_one_sides_script_keeps_its_undo_when_the_other_side_writes(table):
    table.engage()
    saved(table.script(table.robin, "attack attack attack"))
    ours = last_entry()
    saved(table.script(table.gm, "feint feint feint"))

    assert undoes(table, ours, table.robin)

    assert table.conflict.sealed == {"opposition"}


def test_a_revealed_script_cannot_be_undone(table):
    table.engage()
    saved(table.script(table.robin, "attack attack attack"))
    ours = last_entry()
    saved(table.script(table.gm, "feint feint feint"))
    saved(table.press(table.gm, "reveal"))

    assert not undoes(table, ours)


def test_the_opponents_dice_stand_once_a_mouse_has_rolled_against_them(table):
    table.engage()
    table.reveal("attack", "defend", actor=1)
    saved(table.press(table.gm, "roll-plainly", "opposition", faces="4 4 4"))
    theirs = last_entry()
    saved(table.press(table.ash, "quick-action", table.burr, faces="1 1 1 1 1"))

    assert not undoes(table, theirs)


def test_a_free_test_keeps_its_undo_when_another_mouse_takes_one(table):
    saved(table.press(table.gm, "begin-turn", whose="players"))
    saved(table.press(table.robin, "quick-test", table.sorrel, "scout", obstacle=1))
    sorrels = last_entry()
    saved(table.press(table.ash, "quick-test", table.burr, "scout", obstacle=1))

    assert undoes(table, sorrels)

    assert table.turn.tested == (table.burr,)


def test_a_winters_gain_keeps_its_undo_when_another_mouse_takes_one(table):
    table.gm.submit("mouseguard:set-date", table.slug, season="winter")
    saved(table.press(table.gm, "begin-winter"))
    saved(table.press(table.robin, "winter-wise", table.sorrel, name="Ice-wise"))
    sorrels = last_entry()
    saved(table.press(table.ash, "winter-wise", table.burr, name="Inn-wise"))
    saved(table.press(table.gm, "set-weather", weather="snow"))

    assert undoes(table, sorrels, table.robin)

    taken = [table.year.record_of(who).taken for who in (table.sorrel, table.burr)]
    assert (taken, table.year.weather) == ([(), ("wise",)], "snow")
