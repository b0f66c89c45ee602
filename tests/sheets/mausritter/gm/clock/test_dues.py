import pytest

from sheets.mausritter.models import Carrier, Construction, Mouse
from tests.support.mausritter.days import listed
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import refusal, saved, words
from tests.support.stored import SHEETS, cards, last_entry, pips, rows


def test_the_list_is_the_gms_and_touches_no_sheet_until_it_is_applied(
    table, gm, fellow, burr, skip
):
    skip()
    assert "Burr went without food. Hungry" in words(gm.open("party", table.slug))
    assert "without" not in words(fellow.open("party", table.slug))
    assert cards(table, burr) == {"main-paw": "axe"}
    before = rows(SHEETS)

    saved(gm.post("mausritter:apply-dues", table.slug))

    assert cards(table, burr) == {"main-paw": "axe", "pack-1": "hungry", "pack-2": "exhausted"}
    assert "Nothing is due." in refusal(gm.post("mausritter:apply-dues", table.slug))
    gm.post("undo", table.slug, last_entry().pk)
    assert rows(SHEETS) == before


def test_what_is_waived_is_not_applied(table, gm, burr, skip):
    skip()
    gm.post("mausritter:waive-due", table.slug, due=f"food-{burr.id}")
    again = gm.post("mausritter:waive-due", table.slug, due=f"food-{burr.id}")
    gm.post("mausritter:apply-dues", table.slug)
    assert cards(table, burr) == {"main-paw": "axe", "pack-1": "exhausted"}
    assert "already been settled" in refusal(again)


def test_a_mouse_that_ate_is_not_listed_for_food(table, gm, player, sorrel, skip):
    skip(1)
    player.post("mausritter:eat-card", *table.card(sorrel, "pack-3"))
    gm.submit("mausritter:skip-days", table.slug, days=1, provided="")
    assert listed(table) == [("Sorrel", "rest", 1)]


@pytest.mark.parametrize(("ware", "hungry"), [("meal", ["Tansy"]), ("hot-bath", ["Tansy", "Hob"])])
def test_a_bought_meal_counts_for_the_day(table, gm, player, rich, hob, skip, ware, hungry):
    skip(days=1)
    saved(player.submit("mausritter:buy", rich.character.slug, ware, to=hob.id))
    gm.submit("mausritter:skip-days", table.slug, days=1, provided="")
    assert [name for name, want, _days in listed(table) if want == "food"] == hungry


def test_one_late_meal_makes_up_for_every_day_missed(table, gm, sorrel, skip):
    skip(5)
    gm.post("mausritter:eat-late", table.slug, due=f"food-{sorrel.id}")
    assert cards(table, sorrel)["pack-3"] == "rations *"
    assert listed(table) == [("Sorrel", "rest", 4)]


def test_a_leader_can_feed_a_follower(table, gm, rich, hob, skip):
    gm.post("mausritter:catalogue", table.slug, to=rich.id, key="rations")
    skip()
    assert "Tansy feeds Hob." in saved(
        gm.post("mausritter:eat-late", table.slug, due=f"food-{hob.id}")
    )
    assert table.again(rich).inventory.meals == 2


def test_wages_and_upkeep_are_paid_by_the_leader(table, gm, rich, hob, skip):
    Construction.objects.create(character=rich.character, name="Burrow", standard=1)
    skip(31, "on")
    assert listed(table) == [("Hob", "wages", 31), ("Tansy", "upkeep", 1)]
    assert "Morale" not in saved(gm.post("mausritter:apply-dues", table.slug))
    assert (pips(table, rich), listed(table)) == ([600 - 31 - 5], [])


def test_paying_from_the_sheet_clears_what_is_due(table, player, rich, hob, skip):
    site = Construction.objects.create(character=rich.character, name="Burrow", standard=1)
    skip(30, "on")
    player.submit("mausritter:wages", hob.character.slug, periods=32)
    player.submit("mausritter:upkeep", rich.character.slug, site.pk, months=1)
    assert listed(table) == []
    assert "paid for 2 days" in words(player.open("sheet", rich.character.slug))


def test_a_follower_both_unpaid_and_unfed_rolls_morale_once(table, gm, player, skip):
    poor = MouseFactory(table=table, player=player, name="Dock", follower={})
    (hob,) = poor.followers
    gm.submit("mausritter:set-wage", hob.character.slug, wage=3)
    skip()
    gm.use_real_dice()
    reply = saved(gm.post("mausritter:apply-dues", table.slug, dice_earlier="20"))
    assert f"Dock cannot pay 6p for {hob.name}." in reply
    assert table.again(hob).mouse.footing == "fled"


def test_wages_that_the_purse_cannot_cover_leave_it_as_it_was(table, gm, rich, hob, skip):
    Carrier.objects.filter(pk=rich.id).update(pips=2)
    rich.carrier.cards.filter(kind="purse").delete()
    skip(3, "on")
    assert "Tansy cannot pay: a morale roll" in words(gm.open("party", table.slug))
    assert "Morale: Hob" in saved(gm.post("mausritter:apply-dues", table.slug))
    assert pips(table, rich) == [2]


def test_a_full_rest_leaves_no_old_hunger_to_apply(table, gm, burr, skip):
    skip(3)
    gm.submit("mausritter:rest-party", table.slug, length="full")
    assert listed(table) == []


def test_nothing_is_due_to_a_follower_who_has_fled(table, rich, hob, skip):
    skip(2, "on")
    Mouse.objects.filter(pk=hob.row.pk).update(footing="fled")
    assert listed(table) == []


def test_a_mouse_that_joins_later_has_its_first_day_free(table, gm, player, set_clock):
    set_clock(watch="evening")
    MouseFactory(table=table, player=player, name="Dock")
    gm.post("mausritter:next-watch", table.slug)
    assert listed(table) == []


def test_a_skip_that_ends_at_midnight_provides_nothing_for_the_new_day(table, gm, burr, set_clock):
    set_clock(watch="night")
    gm.submit("mausritter:skip-days", table.slug)
    gm.submit("mausritter:skip-days", table.slug, days=1, provided="")
    assert listed(table) == [("Burr", "food", 1), ("Burr", "rest", 1)]
