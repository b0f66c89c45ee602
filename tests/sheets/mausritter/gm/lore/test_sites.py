from campaigns.live.updates import draw
from campaigns.state import CampaignState
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.gm.lore import stocking
from sheets.mausritter.gm.lore.models import Lore, RollTable
from tests.support.reading import errors, filled, refusal, saved, words
from tests.support.stored import rows


def numbers(site):
    return [room.number for room in site.rooms.all()]


def people_with(gm, site, text):
    for key in ("inhabitants", "rivals"):
        gm.submit("mausritter:edit-lore-part", site.campaign.slug, site.pk, key, text=text)


def test_a_site_comes_with_rooms_and_its_own_encounters(site):
    assert numbers(site) == [1, 2, 3, 4, 5, 6, 7, 8]
    table = site.encounters
    assert (table.kind, table.name, len(set(table.entries))) == ("encounters", site.name, 6)


def test_rooms_are_ticked_off_and_a_second_tick_changes_nothing(table, gm, site):
    room = table.slug, site.pk, site.rooms.get(number=2).pk
    gm.post("mausritter:tick-room", *room, on="on")
    gm.post("mausritter:tick-room", *room, on="on")
    assert "1 of 8 explored" in words(gm.open("mausritter:lore", table.slug, site.pk))
    gm.post("mausritter:tick-room", *room, on="")
    assert not site.rooms.filter(explored=True)


def test_rooms_keep_their_numbers_and_a_new_one_fills_the_gap(table, gm, site, undo):
    before = rows(["lore"])
    reply = gm.post("mausritter:remove-room", table.slug, site.pk, site.rooms.get(number=3).pk)
    assert f"Room 3 of {site.name} is removed." in saved(reply)
    assert numbers(site) == [1, 2, 4, 5, 6, 7, 8]
    removal = table.campaign.entries.latest("pk")
    gm.post("mausritter:add-room", table.slug, site.pk)
    assert numbers(site) == [1, 2, 3, 4, 5, 6, 7, 8]
    undo()
    undo(removal)
    assert rows(["lore"]) == before


def test_there_is_a_limit_to_rooms(table, gm, site, monkeypatch):
    monkeypatch.setattr(stocking, "MOST_ROOMS", 8)
    assert "at most 8 rooms" in refusal(gm.post("mausritter:add-room", table.slug, site.pk))


def test_only_a_site_has_rooms(table, gm, roll):
    assert gm.post("mausritter:add-room", table.slug, roll("hook").pk).status_code == 404


def test_a_room_is_rewritten_and_rerolled(table, gm, site):
    here = table.slug, site.pk, site.rooms.first().pk
    assert list(errors(gm.submit("mausritter:edit-room", *here, feature=""))) == ["feature"]
    gm.submit("mausritter:edit-room", *here, type="trap", feature="Jam", creature="", treasure="on")
    assert site.rooms.values_list("type", "feature", "treasure")[0] == ("trap", "Jam", True)
    gm.post("mausritter:reroll-lore", table.slug, site.pk)
    assert site.rooms.first().feature == "Jam"
    gm.post("mausritter:reroll-room", *here)
    assert site.rooms.first().feature != "Jam"


def test_new_inhabitants_move_in_but_not_where_the_party_has_been(gm, site):
    site.rooms.update(creature="A vole")
    site.rooms.filter(number=1).update(explored=True)
    people_with(gm, site, "Moles")
    assert [room.number for room in site.rooms.filter(creature="A vole")] == [1]
    assert [entry[:6] for entry in RollTable.objects.get().entries[:5]] == ["Moles,"] * 5


def test_a_table_that_the_gm_wrote_in_is_left_alone(table, gm, site):
    gm.submit("mausritter:edit-table", table.slug, site.encounters_id, entries="Ant\nBee")
    people_with(gm, site, "Moles")
    assert RollTable.objects.get().entries == ["Ant", "Bee"]


def test_the_table_is_renamed_with_its_site(table, gm, site):
    gm.submit("mausritter:edit-lore-part", table.slug, site.pk, "name", text="The Boot")
    renamed = RollTable.objects.get()
    assert (renamed.name, renamed.entries) == ("The Boot", site.encounters.entries)


def test_deleting_a_site_takes_everything_and_undo_brings_it_all_back(table, gm, site, undo):
    before = rows(["lore"])
    gm.post("mausritter:delete-lore", table.slug, site.pk)
    assert not any(rows(["lore"]).values())
    saved(undo())
    assert rows(["lore"]) == before


def test_a_deleted_table_can_be_put_back_or_rolled_afresh(table, gm, site, undo):
    before = rows(["lore"])
    assert "already has" in refusal(gm.post("mausritter:site-encounters", table.slug, site.pk))
    gm.post("mausritter:delete-table", table.slug, site.encounters_id)
    undo()
    assert rows(["lore"]) == before
    gm.post("mausritter:delete-table", table.slug, site.encounters_id)
    gm.post("mausritter:site-encounters", table.slug, site.pk)
    assert Lore.objects.get().encounters == RollTable.objects.get()


def test_the_regions_take_a_few_queries(table, gm, roll, site, django_assert_num_queries):
    roll("site")
    state, seat = CampaignState(table.campaign), gm.seat
    for region, queries in {"places": 1, "tables": 2, f"lore:{site.pk}": 3}.items():
        with django_assert_num_queries(queries):
            draw(state, seat, region)


def test_a_name_that_the_players_know_outlasts_a_new_theme(table, gm, site):
    Lore.objects.update(known=True)
    gm.post("mausritter:reroll-lore-part", table.slug, site.pk, "construction")
    assert Lore.objects.get().name == site.name


def test_the_clock_follows_a_new_name_for_the_site_that_the_party_is_in(table, gm, site):
    gm.post("mausritter:next-turn", table.slug)
    gm.post("mausritter:arrive-at-lore", table.slug, site.pk)
    gm.submit("mausritter:edit-lore-part", table.slug, site.pk, "name", text="The Kettle")
    assert clock_of(table.campaign).place == "The Kettle"


def test_a_room_dialog_left_open_erases_no_newer_edit(table, gm, site):
    room = ("mausritter:edit-room", table.slug, site.pk, site.rooms.first().pk)
    stale = filled(gm.get(*room))
    gm.submit(*room, feature="A well")
    gm.post(*room, **stale | {"creature": "A newt"})
    assert site.rooms.values_list("feature", "creature").first() == ("A well", "A newt")
