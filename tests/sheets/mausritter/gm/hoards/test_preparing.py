import pytest

from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.hoards import treasures
from rules.mausritter.hoards.finds import LOST_MOUSE, PIPS, Find
from sheets.mausritter.drawings import drawings
from sheets.mausritter.gm.hoards import store
from sheets.mausritter.gm.hoards.models import Hoard
from tests.support.mausritter.builders import magic_sword
from tests.support.mausritter.hoards import HoardFactory, labels
from tests.support.reading import errors, filled, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes, rows

NET = Find(CATALOGUE["net"])


def at(table, hoard, number=0):
    return table.slug, hoard.pk, hoard.left[number].pk


def test_a_rolled_hoard_is_hidden_and_the_gm_is_led_to_it(table, gm):
    dice = "4 11 9 5 3 1 2"
    reply = gm.roll(dice, "mausritter:roll-hoard", table.slug, name="Nest", answers="magic")

    hoard = Hoard.objects.get()
    assert (hoard.name, hoard.revealed) == ("Nest", False)
    assert labels(hoard) == ["Polished diamond", "300p", "Rations × 2"]
    assert reply["HX-Redirect"] == f"/c/{table.slug}/?hoard={hoard.pk}#hoard-{hoard.pk}"
    assert f'id="hoard-{hoard.pk}" open' in gm.open("party", table.slug).text


def test_every_treasure_has_a_drawing():
    tables = (treasures.TRINKETS, treasures.VALUABLE, treasures.BULKY, treasures.UNUSUAL)
    assert {face.drawing for each in tables for face in each.rows.values()} <= set(drawings())


def test_one_find_is_rerolled_and_the_rest_stay(table, gm):
    hoard = HoardFactory(table=table, finds=[NET, Find(PIPS, 40)])
    assert "Gold ring replaces Net" in saved(
        gm.roll("4 4", "mausritter:reroll-find", *at(table, hoard))
    )
    assert labels(hoard) == ["Gold ring", "40p"]


def test_finds_are_added_by_dice_from_the_catalogue_and_by_hand(table, gm):
    hoard = HoardFactory(table=table)
    gm.roll("5", "mausritter:roll-find", table.slug, hoard.pk, "large")
    gm.submit("mausritter:add-find", table.slug, hoard.pk, key="tent")
    gm.submit("mausritter:write-find", table.slug, hoard.pk, name="Thimble", count=2)
    assert labels(hoard) == ["Mouse throne", "Tent", "Thimble × 2"]


def test_a_condition_or_an_unknown_table_is_no_find(table, gm):
    hoard = HoardFactory(table=table)
    with nothing_changes():
        assert "key" in errors(gm.post("mausritter:add-find", table.slug, hoard.pk, key="hungry"))
        assert gm.post("mausritter:roll-find", table.slug, hoard.pk, "junk").status_code == 404


@pytest.mark.parametrize(
    ("find", "changes", "label"),
    [
        (NET, {"name": "Hairnet", "count": 3}, "Hairnet × 3"),
        (Find(PIPS, 40), {"count": "1,200"}, "1,200p"),
        (Find(LOST_MOUSE), {"name": "Wick"}, "Wick"),
        (Find(CATALOGUE["spell-heal"]), {"name": "Mend"}, "Mend"),
    ],
)
def test_any_find_can_be_edited(table, gm, find, changes, label):
    hoard = HoardFactory(table=table, finds=[find])
    saved(gm.submit("mausritter:edit-find", *at(table, hoard), **changes))
    assert labels(hoard) == [label]


def test_the_gm_can_take_the_curse_off_a_sword(table, gm):
    hoard = HoardFactory(table=table, finds=[Find(magic_sword(curse="fury"))])
    assert "Cursed" in words(gm.catch_up(table.slug, "hoards"))
    gm.submit("mausritter:edit-find", *at(table, hoard), curse="")
    assert (hoard.left[0].power, hoard.left[0].curse) == ("fae", "")


def test_bad_edits_are_explained_beside_their_fields(table, gm):
    hoard = HoardFactory(table=table, finds=[NET, Find(PIPS, 40)])
    with nothing_changes():
        heavy = gm.submit("mausritter:edit-find", *at(table, hoard), kind="heavy-weapon")
        none = gm.submit("mausritter:edit-find", *at(table, hoard, 1), count=0)
    assert errors(heavy) == {"shape": "Heavy weapons and armour take two slots."}
    assert errors(none) == {"count": "Enter a number from 1 to 100,000."}


def test_hoards_and_their_finds_are_limited(table, gm, monkeypatch):
    monkeypatch.setattr(store, "MOST_HOARDS", 1)
    hoard = HoardFactory(table=table, finds=[NET] * store.MOST_FINDS)
    with nothing_changes():
        assert "up to 1 hoards" in refusal(gm.submit("mausritter:roll-hoard", table.slug))
        added = gm.post("mausritter:roll-find", table.slug, hoard.pk, "any")
        assert "up to 24 finds" in refusal(added)


def test_an_empty_hoard_is_not_revealed_and_a_revealed_one_is_not_changed(table, gm):
    empty, shown = HoardFactory(table=table), HoardFactory(table=table, finds=[NET], revealed=True)
    assert "nothing in it" in refusal(gm.post("mausritter:reveal-hoard", table.slug, empty.pk))
    assert "Hide it again" in refusal(gm.post("mausritter:remove-find", *at(table, shown)))


@pytest.mark.parametrize(
    ("route", "parts", "data"),
    [
        ("roll-hoard", 1, {}),
        ("rename-hoard", 2, {"name": "Another"}),
        ("delete-hoard", 2, {}),
        ("reveal-hoard", 2, {}),
        ("add-find", 2, {"key": "tent"}),
        ("edit-find", 3, {"name": "Hairnet"}),
        ("reroll-find", 3, {}),
        ("remove-find", 3, {}),
    ],
)
def test_each_step_can_be_undone(table, gm, route, parts, data):
    hoard = HoardFactory(table=table, finds=[NET, Find(PIPS, 40), Find(PIPS, 5)])
    before = rows(["hoards"])
    gm.submit(f"mausritter:{route}", *at(table, hoard)[:parts], **data)
    assert rows(["hoards"]) != before
    saved(gm.post("undo", table.slug, last_entry().pk))
    assert rows(["hoards"]) == before


def test_stale_dialogs_leave_a_newer_count_and_name_alone(table, gm):
    hoard = HoardFactory(table=table, finds=[NET])
    find, name = (
        ("mausritter:edit-find", *at(table, hoard)),
        ("mausritter:rename-hoard", table.slug, hoard.pk),
    )
    stale_find, stale_name = filled(gm.get(*find)), filled(gm.get(*name))
    gm.submit(*find, count=3)
    gm.submit(*name, name="Larder")
    saved(gm.post(*find, **stale_find | {"name": "Seine"}))
    saved(gm.post(*name, **stale_name))
    assert (labels(hoard), Hoard.objects.get().name) == (["Seine × 3"], "Larder")
