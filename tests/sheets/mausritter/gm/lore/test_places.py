import pytest

from campaigns import door
from sheets.mausritter.gm.clock.models import Clock
from sheets.mausritter.gm.lore import writing
from sheets.mausritter.gm.lore.models import Lore
from tests.support.reading import buttons, errors, filled, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes, rows


def again(lore):
    return Lore.objects.get(pk=lore.pk)


def page(gm, lore):
    return gm.open("mausritter:lore", lore.campaign.slug, lore.pk)


def edit(gm, lore, key, **data):
    return gm.submit("mausritter:edit-lore-part", lore.campaign.slug, lore.pk, key, **data)


@pytest.mark.parametrize("kind", Lore.Kind)
def test_one_tap_rolls_one_and_shows_it_and_undo_leaves_nothing(table, gm, undo, kind):
    before = rows(["lore"])
    reply = gm.post("mausritter:roll-lore", table.slug, kind=kind)
    lore = Lore.objects.get()
    assert reply.headers["HX-Redirect"] == lore.get_absolute_url()
    shown = words(page(gm, lore))
    assert all(result.text in shown for result in lore.results.values())
    assert lore.name in words(gm.catch_up(table.slug, "places", since=table.campaign.version))
    saved(undo())
    assert rows(["lore"]) == before


def test_one_part_is_rerolled_alone_and_can_be_put_back(table, gm, roll, undo):
    mouse = roll("person")
    saved(gm.post("mausritter:reroll-lore-part", table.slug, mouse.pk, "quirk"))
    after = again(mouse).results
    assert [key for key in after if after[key] != mouse.results[key]] == ["quirk"]
    undo()
    assert again(mouse).results == mouse.results


def test_a_part_that_it_does_not_have_is_not_found(table, gm, roll):
    reply = gm.post("mausritter:reroll-lore-part", table.slug, roll("hook").pk, "tavern")
    assert reply.status_code == 404


def test_choosing_a_size_fills_out_the_settlement(gm, roll):
    town = roll("settlement")
    edit(gm, town, "size", face=6)
    assert "City of over 1,000 mice" in words(page(gm, town))
    assert {"second-feature", "second-trade", "tavern"} <= set(again(town).parts)
    assert again(town).results["governance"].face >= 7


def test_rolling_again_keeps_only_what_the_gm_wrote(table, gm, roll):
    mouse = roll("person")
    edit(gm, mouse, "name", text="  Old   Tam ")
    edit(gm, mouse, "wants", text="<b>Cheese</b>")
    gm.post("mausritter:reroll-lore", table.slug, mouse.pk)
    assert again(mouse).name == "Old Tam"
    assert "&lt;b&gt;Cheese&lt;/b&gt;" in page(gm, mouse).text
    assert again(mouse).parts | {"wants": None} != mouse.parts | {"wants": None}


@pytest.mark.parametrize(("key", "text"), [("name", ""), ("name", "a" * 81), ("hook", "a" * 301)])
def test_bad_text_is_refused_beside_its_field(gm, roll, key, text):
    hook = roll("hook")
    with nothing_changes():
        assert list(errors(edit(gm, hook, key, text=text))) == ["text"]


def test_an_event_is_of_the_clocks_season_unless_one_is_chosen(table, roll):
    Clock.objects.create(campaign=table.campaign, season="winter", weather_roll=7)
    assert roll("event").results["season"].text == "Winter"
    assert roll("event", season="summer").results["season"].text == "Summer"


def test_notes_are_not_lost_to_an_undo(table, gm, roll, undo):
    hook = roll("hook")
    rolled = last_entry()
    saved(gm.post("mausritter:lore-notes", table.slug, hook.pk, base="", text="For Friday"))
    assert "nothing to undo" in refusal(undo(rolled))
    gm.post("mausritter:delete-lore", table.slug, hook.pk)
    assert "has been deleted" in words(gm.catch_up(table.slug, f"lore:{hook.pk}"))
    undo()
    assert again(hook).notes == "For Friday"


def test_a_pinned_place_links_to_its_hex(table, gm):
    def apply(action):
        writing.roll_lore(action, Lore.Kind.SETTLEMENT, at=(1, -2))

    door.perform(gm.seat, apply)
    shown = page(gm, Lore.objects.get())
    assert "Hex 5148" in words(shown)
    assert "?at=1,-2" in shown.text


def test_the_party_can_arrive_only_once_there_is_a_clock(table, gm, site, roll):
    assert "the party here" not in words(page(gm, site))
    Clock.objects.create(campaign=table.campaign, setting="wild", weather_roll=7)
    assert "the party here" not in words(page(gm, roll("person")))
    assert "The party is here" not in words(page(gm, site))
    assert "Move the party here" in buttons(page(gm, site))
    saved(gm.post("mausritter:arrive-at-lore", table.slug, site.pk))
    clock = Clock.objects.get()
    assert (clock.setting, clock.place, clock.encounters) == ("site", site.name, site.encounters)
    assert "The party is here" in words(page(gm, site))
    assert "Move the party here" not in buttons(page(gm, site))


def test_there_is_a_limit_to_how_much_is_kept(table, gm, site, monkeypatch):
    monkeypatch.setattr(writing, "MOST_LORE", 1)
    assert "at most 1 " in refusal(gm.post("mausritter:roll-lore", table.slug, kind="hook"))


def test_nothing_reaches_a_player(table, gm, player, site, write, undo):
    Lore.objects.update(known=True)
    here = table.slug, site.pk
    edit(gm, site, "name", text="MARKER name")
    edit(gm, site, "inhabitants", text="MARKER folk")
    gm.post("mausritter:lore-notes", *here, base="", text="MARKER notes")
    gm.submit("mausritter:edit-room", *here, site.rooms.first().pk, feature="MARKER room")
    gm.post("mausritter:roll-on-table", table.slug, write("1-2 MARKER", name="MARKER").pk)
    gm.post("mausritter:delete-lore", *here)
    undo()
    regions = ("places", "tables", f"lore:{site.pk}")
    seen = [player.catch_up(table.slug, *regions), player.client.get(f"/c/{table.slug}/")]
    assert not any("MARKER" in reply.text or "/places/" in reply.text for reply in seen)
    assert "MARKER room" in gm.catch_up(table.slug, *regions).text


def test_a_stale_dialog_sent_untouched_leaves_a_newer_part_alone(table, gm, site):
    name = ("mausritter:edit-lore-part", table.slug, site.pk, "name")
    stale = filled(gm.get(*name))
    edit(gm, site, "name", text="The Boot")
    saved(gm.post(*name, **stale))
    assert again(site).name == "The Boot"
