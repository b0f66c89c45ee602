import pytest

from sheets.mausritter.gm.calls.models import Answer
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.gm.clock.whereabouts import encounters_at
from sheets.mausritter.gm.lore.models import Lore, RollTable
from tests.support.mausritter.factories import MouseFactory
from tests.support.mausritter.land import Land
from tests.support.reading import filled, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes

ARRIVE = "mausritter:arrive-at-lore"


@pytest.fixture
def land(table):
    land = Land(table)
    land.encounters("The usual")
    return land


def rolls():
    """How many encounter rolls the last entry made."""
    told = [each for each in last_entry().events if each["kind"].endswith("_stirred")]
    return sum(len(each["facts"].get("faces", [0])) for each in told)


def on_the_clock(table, person):
    return words(person.catch_up(table.slug, "clock:full").text.split("<ol data-log")[0])


def stir(table, face):
    table.gm.use_real_dice()
    saved(table.gm.post("mausritter:roll-encounter", table.slug, dice_earlier=face))
    table.gm.post("real-dice", table.slug)


@pytest.mark.parametrize("setting", ["settlement", "site"])
@pytest.mark.parametrize("watch", ["morning", "evening"])
def test_setting_out_as_the_roll_falls_does_not_skip_it(land, set_clock, setting, watch):
    set_clock(setting, watch=watch)
    saved(land.do("travel", "5051"))
    assert rolls() == 1


def test_stepping_outside_at_dawn_is_rolled_for_once(table, gm, land, set_clock):
    set_clock()
    saved(land.do("outside", "5050"))
    assert "encounter roll next Turn" in on_the_clock(table, gm)
    made = []
    for _ in range(2):
        gm.post("mausritter:next-turn", table.slug)
        made.append(rolls())
    assert made == [1, 0]


def test_passing_through_a_settlement_at_dawn_brings_no_second_roll(land, set_clock):
    land.pin("5051", "settlement", "Oakwell", known=True)
    set_clock("wild", watch="night")
    made = []
    for label in ("5051", "5050"):
        saved(land.do("travel", label))
        made.append(rolls())
    assert made == [1, 0]


def test_an_encounter_waits_in_its_own_site(table, gm, land):
    crypt, mill = (land.pin("5050", "site", name) for name in ("The Crypt", "The Mill"))
    saved(gm.post(ARRIVE, table.slug, crypt.pk))
    stir(table, "1")
    shown = []
    for site in (mill, crypt):
        saved(gm.post(ARRIVE, table.slug, site.pk))
        shown.append("An encounter" in on_the_clock(table, gm))
    assert shown == [False, True]


def test_an_omen_on_the_road_waits_outside_until_the_wilds_next_roll(
    table, gm, player, land, set_clock
):
    land.pin("5051", "settlement", "Oakwell", known=True)
    set_clock("wild", watch="afternoon")
    gm.use_real_dice()
    saved(land.do("travel", "5051", dice_earlier="2"))
    gm.post("real-dice", table.slug)
    assert "out in the wild: An omen: A wasp" in on_the_clock(table, gm)
    assert "omen" not in on_the_clock(table, player)
    saved(land.do("outside", "5051"))
    assert "Only you: An omen: A wasp" in on_the_clock(table, gm)
    gm.submit("mausritter:whereabouts", table.slug, setting="settlement")
    shown = []
    for _ in range(2):
        gm.post("mausritter:next-watch", table.slug)
        shown.append("An omen" in on_the_clock(table, gm))
    assert shown == [True, False]


def test_an_encounter_does_not_outlast_a_week_somewhere_safe(table, gm, set_clock):
    set_clock("wild")
    stir(table, "1")
    saved(gm.submit("mausritter:skip-days", table.slug))
    assert "An encounter" not in on_the_clock(table, gm)


@pytest.mark.parametrize("kind", ["site", "settlement"])
def test_the_clock_does_not_name_a_deleted_place(table, gm, player, land, set_clock, kind):
    set_clock("wild")
    crypt = land.pin("5050", kind, "The Crypt")
    saved(gm.post(ARRIVE, table.slug, crypt.pk))
    stir(table, "1")
    gm.post("mausritter:delete-lore", table.slug, crypt.pk)
    assert "Crypt" not in on_the_clock(table, player)
    assert "An encounter" not in on_the_clock(table, gm)
    saved(gm.post("undo", table.slug, last_entry().pk))
    assert "The Crypt" in on_the_clock(table, player)


def test_a_site_that_is_left_by_the_clocks_dialog_keeps_its_name_and_table(table, gm, land):
    crypt = land.pin("5050", "site", "The Crypt", encounters=land.encounters("Bones"))
    saved(gm.post(ARRIVE, table.slug, crypt.pk))
    saved(gm.submit("mausritter:whereabouts", table.slug, setting="wild"))
    clock = clock_of(table.campaign)
    assert (clock.place, clock.encounters) == ("", None)


def test_a_rolled_map_has_a_table_for_the_wild_though_a_site_has_its_own(table, gm, set_clock):
    gm.post("mausritter:roll-lore", table.slug, kind="site")
    saved(gm.post("mausritter:map-begin", table.slug))
    set_clock("wild")
    assert len(encounters_at(clock_of(table.campaign)).entries) == 6


def test_moving_the_party_to_a_place_says_first_what_it_reveals(table, gm, land, set_clock):
    set_clock()
    crypt = land.pin("5051", "site", "The Crypt")
    with nothing_changes():
        assert "hex 5051 on the map, which reveals it" in words(
            gm.get(ARRIVE, table.slug, crypt.pk)
        )


def test_the_party_goes_nowhere_in_a_fight(table, gm, land, set_clock):
    set_clock()
    crypt = land.pin("5050", "site", "The Crypt")
    gm.submit("mausritter:start-fight", table.slug)
    with nothing_changes():
        for reply in (
            gm.post(ARRIVE, table.slug, crypt.pk),
            land.do("enter", "5050", crypt.pk),
            land.do("outside", "5050"),
            land.do("party", "5051"),
            land.do("travel", "5051"),
            gm.submit("mausritter:whereabouts", table.slug, setting="wild"),
        ):
            assert "A fight is on" in refusal(reply)


def test_a_mouse_that_cannot_move_must_be_carried(table, land, set_clock):
    MouseFactory(table=table, DEX=(0, 9))
    set_clock("wild", weather_roll=2)
    assert "Nobody in the party can walk" in refusal(land.do("travel", "5051"))
    bearer = MouseFactory(table=table)
    saved(land.do("travel", "5051"))
    assert [each.character for each in Answer.objects.all()] == [bearer.character]


def test_an_encounter_waits_in_a_site_that_is_renamed(table, gm, land):
    gm.post("mausritter:roll-lore", table.slug, kind="site")
    site = Lore.objects.get()
    saved(gm.post(ARRIVE, table.slug, site.pk))
    stir(table, "1 1")
    saved(land.do("outside", "5050"))
    saved(gm.submit("mausritter:edit-lore-part", table.slug, site.pk, "name", text="The Mill"))
    saved(gm.post(ARRIVE, table.slug, site.pk))
    assert "An encounter" in on_the_clock(table, gm)


def test_a_fight_clears_the_encounter_from_the_clock_and_takes_a_turn(table, gm, set_clock):
    set_clock()
    gm.use_real_dice()
    gm.post("mausritter:roll-encounter", table.slug, dice_earlier="1")
    assert "no encounter table" in words(gm.open("party", table.slug))
    gm.submit("mausritter:start-fight", table.slug)
    gm.post("mausritter:end-fight", table.slug)
    clock = clock_of(table.campaign)
    assert (clock.stirring, clock.turn) == ({}, 1)


def test_an_encounter_comes_from_the_places_table_and_only_the_gm_learns_of_it(
    table, gm, player, set_clock
):
    nest = RollTable.objects.create(
        campaign=table.campaign, kind="encounters", name="MARK", entries=["ants", "MARK owl"]
    )
    set_clock(turn=2)
    gm.submit("mausritter:whereabouts", table.slug, setting="site", encounters=nest.pk)
    assert "encounter roll next Turn" in words(gm.open("party", table.slug))
    gm.use_real_dice()
    gm.post("mausritter:next-turn", table.slug, dice_earlier="1 2")
    assert "Only you: An encounter: MARK owl" in words(gm.open("party", table.slug))
    gm.post("undo", table.slug, last_entry().pk)
    seen = player.open("party", table.slug).text
    assert "A Turn passes." in seen
    assert "MARK" not in seen
    assert "ncounter" not in seen


def test_the_wild_uses_the_first_table_that_belongs_to_no_place(table, gm, set_clock):
    RollTable.objects.create(campaign=table.campaign, kind="rumours", entries=["gossip"])
    RollTable.objects.create(campaign=table.campaign, kind="encounters", entries=["a toad"])
    set_clock("wild", watch="night")
    gm.use_real_dice()
    reply = gm.post("mausritter:next-watch", table.slug, dice_earlier="1 5")
    assert "An encounter at about 10:00: a toad" in saved(reply)


def test_a_later_quiet_roll_in_the_same_watch_does_not_hide_an_encounter(table, gm, set_clock):
    set_clock("site", turn=27)
    gm.use_real_dice()
    gm.post("mausritter:next-watch", table.slug, dice_earlier="2 1 6")
    assert clock_of(table.campaign).stirring["omen"] is False


def test_a_stale_whereabouts_dialog_writes_only_what_was_edited(table, gm, set_clock):
    set_clock()
    stale = filled(gm.get("mausritter:whereabouts", table.slug))
    gm.submit("mausritter:whereabouts", table.slug, setting="wild")
    saved(gm.post("mausritter:whereabouts", table.slug, **stale | {"place": "The ford"}))
    clock = clock_of(table.campaign)
    assert (clock.setting, clock.place) == ("wild", "The ford")
