import pytest

from rules.mausritter.spell_effects import GhostBeetle
from sheets.mausritter.gm.clock.models import Clock
from sheets.mausritter.gm.lore.models import RollTable
from sheets.mausritter.models import Construction
from tests.support.mausritter.factories import FollowerFactory
from tests.support.reading import buttons, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes, rows


@pytest.fixture
def clock(table):
    """A fine spring morning."""
    return Clock.objects.create(campaign=table.campaign, weather_roll=9, wild_rolled=True)


def where(clock):
    clock.refresh_from_db()
    return clock.watch, clock.setting, clock.place, clock.encounters_id


def test_with_no_clock_the_party_still_travels(land):
    land.set("5149", landmark="Icy spring")

    assert "The party reaches hex 5149: Icy spring." in saved(land.do("travel", "5149"))
    assert land.hexes.get(has_party=True, revealed=True).label == "5149"
    assert last_entry().events[0]["facts"]["place"] == "Icy spring"


@pytest.mark.parametrize(("difficult", "watch"), [(False, "afternoon"), (True, "evening")])
def test_travel_takes_a_watch_or_two(land, clock, difficult, watch):
    marsh = land.encounters("Marsh things")
    land.set("5149", landmark="Icy spring", difficult=difficult, encounters=marsh)
    saved(land.do("travel", "5149"))
    assert where(clock) == (watch, "wild", "Icy spring", marsh.pk)


def test_poor_weather_calls_for_str_saves(land, clock, sorrel):
    Clock.objects.update(season="winter", weather_roll=7)
    assert "STR save" in saved(land.do("travel", "5149"))


def test_a_journey_of_two_watches_sees_what_the_first_did(table, land, clock, sorrel):
    """A Ghost Beetle fades once, and a construction wears for the one day that ends."""
    Clock.objects.update(watch="evening", season="winter", weather_roll=7)
    burrow = Construction.objects.create(character=sorrel.character, name="Burrow", poor=1)
    FollowerFactory(leader=sorrel, follower=GhostBeetle().summon(1))
    land.set("5149", difficult=True)

    saved(land.do("travel", "5149"))

    kinds = [each["kind"] for each in last_entry().events]
    assert (kinds.count("time_passed"), kinds.count("phantom_faded")) == (2, 1)
    burrow.refresh_from_db()
    assert burrow.days_paid == -1


def test_undo_takes_back_the_step_the_time_and_the_reveal(land, clock, sorrel):
    before = rows(["hexmap", "clock", "calls", "mausritter"])
    land.do("travel", "5149")
    saved(land.undo())
    assert rows(["hexmap", "clock", "calls", "mausritter"]) == before


@pytest.mark.parametrize("label", ["5050", "5151", "5248"])
def test_travel_is_to_a_neighbour(land, gm, label):
    with nothing_changes():
        assert "is not next to it" in refusal(land.do("travel", label))
    assert "Travel" not in words(land.panel(gm, label))


def test_the_gm_puts_the_party_anywhere_in_no_time(land, clock):
    land.pin("5248", "settlement", "Oakhollow", known=True)

    saved(land.do("party", "5248"))

    assert land.hexes.get(has_party=True, revealed=True).label == "5248"
    assert where(clock) == ("morning", "settlement", "Oakhollow", None)
    assert refusal(land.do("party", "5248")) == "The party is already there."


def test_the_party_enters_a_site_and_comes_out_again(land, gm, clock):
    ghosts = land.encounters("Ghosts")
    land.set("5050", landmark="Icy spring")
    kettle = land.pin("5050", "site", "The Old Kettle", encounters=ghosts)

    saved(land.do("enter", "5050", kettle.pk))
    assert where(clock) == ("morning", "site", "The Old Kettle", ghosts.pk)
    assert land["5050"].pins.get().known
    assert {"Enter", "Step outside"} & set(buttons(land.panel(gm, "5050"))) == {"Step outside"}

    saved(land.do("outside", "5050"))
    assert where(clock) == ("morning", "wild", "Icy spring", None)
    assert {"Enter", "Step outside"} & set(buttons(land.panel(gm, "5050"))) == {"Enter"}


def test_entering_a_site_starts_the_clock_there(land):
    ghosts = land.encounters("Ghosts")
    kettle = land.pin("5050", "site", "The Old Kettle", encounters=ghosts)

    assert "The clock starts." in saved(land.do("enter", "5050", kettle.pk))
    assert where(Clock.objects.get()) == ("morning", "site", "The Old Kettle", ghosts.pk)


def test_arriving_at_a_pinned_place_takes_the_token_there_and_makes_it_known(table, gm, land):
    kettle = land.pin("5049", "site", "The Old Kettle")
    saved(gm.post("mausritter:arrive-at-lore", table.slug, kettle.pk))
    assert land.hexes.get(has_party=True).pins.get().known


def test_an_encounter_on_the_way_comes_from_the_hex_being_entered(gm, land, clock):
    land.encounters("The usual")
    marsh = land.encounters("Marsh things")
    RollTable.objects.filter(pk=marsh.pk).update(entries=["wasps"])
    land.set("5149", difficult=True, encounters=marsh)
    gm.use_real_dice()
    assert "wasps" in saved(land.do("travel", "5149", dice_earlier="2"))


def test_a_deleted_place_cannot_come_back_to_a_hex_that_has_gone(table, gm, land):
    gm.post("mausritter:delete-lore", table.slug, land.pin("5049", "site", "The Old Kettle").pk)
    deletion = last_entry()
    land.do("remove", "5049")
    assert "Undo that first" in refusal(gm.post("undo", table.slug, deletion.pk))


def test_only_a_place_can_be_entered(land):
    tansy = land.pin("5050", "person", "Tansy")
    with nothing_changes():
        assert "can enter only" in refusal(land.do("enter", "5050", tansy.pk))
        assert "not in that hex" in refusal(land.do("outside", "5049"))


def test_a_new_clock_starts_in_the_partys_hex(table, gm, land):
    land.set("5149", landmark="Icy spring")
    land.do("travel", "5149")
    gm.post("mausritter:next-turn", table.slug)
    assert where(Clock.objects.get()) == ("morning", "wild", "Icy spring", None)


def test_a_table_given_to_the_partys_hex_is_used_at_once(table, gm, land, clock):
    marsh = land.encounters("Marsh things")
    land.do("travel", "5149")
    saved(gm.submit("mausritter:hex-edit", table.slug, "5149", encounters_id=marsh.pk))
    assert where(clock)[-1] == marsh.pk


def test_the_party_does_not_travel_in_a_fight(table, gm, land):
    gm.submit("mausritter:start-fight", table.slug)
    with nothing_changes():
        assert "A fight is on" in refusal(land.do("travel", "5149"))
