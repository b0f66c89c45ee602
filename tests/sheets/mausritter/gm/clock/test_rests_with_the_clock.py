import pytest

from rules.mausritter.time.calendar import Time, Watch
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.models import Mouse
from sheets.models import Character
from tests.support.mausritter.builders import follower, warband
from tests.support.mausritter.days import listed
from tests.support.mausritter.factories import FollowerFactory, MouseFactory
from tests.support.reading import filled, refusal, saved, words
from tests.support.stored import (
    SHEETS,
    cards,
    held,
    last_entry,
    nothing_changes,
    pips,
    rolled_back,
    rows,
    score,
)

REST, CAMP = "mausritter:rest", "mausritter:rest-party"
APPLY, WATCH = "mausritter:apply-dues", "mausritter:next-watch"


def eat(person, mouse):
    return saved(person.post("mausritter:eat", mouse.character.slug))


@pytest.mark.parametrize("meals", [1, 2])
def test_a_meal_just_eaten_counts_for_the_rest(table, gm, player, dock, meals):
    for _ in range(meals):
        eat(player, dock)
    assert "hungry" not in saved(gm.submit(CAMP, table.slug, length="long"))
    assert (score(table, dock, "HP"), held(table, dock).meals) == ((6, 6), 2 - meals)


def test_a_bought_meal_counts_for_the_rest(table, gm, player, dock):
    saved(player.submit("mausritter:buy", dock.character.slug, "meal"))
    saved(gm.submit(CAMP, table.slug, length="long"))
    assert (score(table, dock, "HP"), held(table, dock).meals) == ((6, 6), 2)


def test_one_meal_serves_one_rest(table, gm, player, dock):
    eat(player, dock)
    for _ in range(2):
        saved(gm.submit(CAMP, table.slug, length="long"))
    assert held(table, dock).meals == 0


@pytest.mark.parametrize(("watches", "left"), [(1, 1), (2, 0)])
def test_supper_serves_until_dawn(table, gm, player, dock, set_clock, watches, left):
    set_clock(watch="evening")
    eat(player, dock)
    for _ in range(watches):
        gm.post(WATCH, table.slug)
    saved(gm.submit(CAMP, table.slug, length="long"))
    assert held(table, dock).meals == left


def test_a_meal_that_was_not_eaten_cannot_be_claimed(player, dock):
    claim = {f"meal-{dock.id}": "eaten"}
    with nothing_changes():
        assert "has not eaten" in refusal(
            player.submit(REST, dock.character.slug, length="long", **claim)
        )


@pytest.mark.parametrize("days", [2, 4])
@pytest.mark.parametrize("meal", ["eat", "buy", "camp"])
def test_a_meal_and_the_days_end_come_to_the_same_in_either_order(
    table, gm, player, dock, skip, meal, days
):
    skip(days)
    slug = dock.character.slug
    have = {
        "eat": lambda: player.post("mausritter:eat", slug),
        "buy": lambda: player.submit("mausritter:buy", slug, "meal"),
        "camp": lambda: player.submit(REST, slug, length="long"),
    }[meal]
    taps, results = [have, lambda: gm.post(APPLY, table.slug)], []
    for order in (taps, taps[::-1]):
        with rolled_back():
            for tap in order:
                tap()
            results.append((sorted(cards(table, dock).values()), table.again(dock).mouse.needs))
    assert results[0] == results[1]
    assert "hungry" not in results[0][0]


def test_a_hungry_follower_fed_from_the_list_is_hungry_no_more(table, gm, dock, skip):
    hob = FollowerFactory(leader=dock, follower=follower({"pack-1": "hungry"}))
    skip()
    saved(gm.post("mausritter:eat-late", table.slug, due=f"food-{hob.id}"))
    assert (cards(table, hob), held(table, dock).meals) == ({}, 1)


def test_days_of_food_and_sleep_do_what_long_rests_would_but_mend_no_attribute(table, gm, skip):
    places = {"pack-1": "hungry", "pack-2": "exhausted", "pack-3": "injured"}
    rue = MouseFactory(table=table, name="Rue", places=places, HP=(0, 6), STR=(4, 9))
    Mouse.objects.filter(pk=rue.row.pk).update(footing="tended")
    skip(3)
    saved(gm.submit("mausritter:skip-days", table.slug))
    assert (cards(table, rue), listed(table)) == ({"pack-3": "injured"}, [])
    assert (score(table, rue, "HP"), score(table, rue, "STR")) == ((6, 6), (4, 9))
    assert table.again(rue).mouse.footing == "up"


def test_an_open_rest_dialog_follows_food_that_arrives_or_goes(table, gm, fellow, burr):
    slug = burr.character.slug
    opened = filled(fellow.get(REST, slug)) | {"length": "long"}
    assert "Sleeps hungry" in words(fellow.post(REST, slug, **opened, preview=1))
    gm.post("mausritter:catalogue", table.slug, to=burr.id, key="rations")
    again = fellow.post(REST, slug, **opened, preview=1)
    assert "Marks a dot on Rations" in words(again)
    with rolled_back():
        assert "eats from Rations" in saved(fellow.post(REST, slug, **filled(again)))
    fellow.post("mausritter:discard", *table.card(burr, "pack-1"))
    assert "sleeps hungry" in saved(fellow.post(REST, slug, **filled(again)))


def test_going_hungry_by_choice_survives_a_preview(player, dock):
    slug, choice = dock.character.slug, {f"meal-{dock.id}": "none"}
    shown = player.submit(REST, slug, length="long", **choice, preview=1)
    assert "sleeps hungry" in saved(player.post(REST, slug, **filled(shown)))


def test_board_follows_pips_that_arrive(table, gm, fellow, burr):
    opened = filled(fellow.get(REST, burr.character.slug)) | {"length": "full"}
    gm.submit("mausritter:pips", table.slug, burr.id, pips="50")
    saved(fellow.post(REST, burr.character.slug, **opened))
    assert pips(table, burr) == [30]


def test_a_leader_that_has_eaten_spares_its_last_ration(table, player, dock):
    FollowerFactory(leader=dock, follower=follower())
    eat(player, dock)
    said = saved(player.submit(REST, dock.character.slug, length="long"))
    assert ("Dock feeds Hob" in said, "hungry" in said) == (True, False)


def test_a_follower_on_watch_leaves_the_spare_ration_to_one_that_sleeps(table, player, dock):
    awake, _asleep = (FollowerFactory(leader=dock, follower=follower()) for _ in range(2))
    said = saved(
        player.submit(REST, dock.character.slug, length="long", **{f"rests-{awake.id}": []})
    )
    assert ("Dock feeds Hob" in said, "hungry" in said) == (True, False)


@pytest.mark.parametrize(("length", "left"), [("long", 30), ("full", 10)])
def test_a_warbands_upkeep_covers_its_food_and_beds(table, gm, dock, length, left):
    band = FollowerFactory(
        leader=dock, follower=warband({"pack-1": "rations"}, HP=(1, 6), pips=100)
    )
    assert "hungry" not in saved(gm.submit(CAMP, table.slug, length=length))
    assert (score(table, band, "HP"), held(table, band).meals) == ((6, 6), 3)
    assert pips(table, dock, band) == [left, 100]


def test_the_party_page_does_not_say_that_a_warband_lacks_food(table, gm, dock):
    FollowerFactory(leader=dock, follower=warband({}))
    gm.submit("mausritter:damage", dock.character.slug, amount="99")
    page = words(gm.open("party", table.slug))
    assert ("Take on" in page, "No food" in page) == (True, False)


def test_a_mouse_on_watch_keeps_its_light(table, gm, sorrel, set_clock):
    watcher = MouseFactory(table=table, places={"pack-1": "electric-lantern"})
    gm.post("mausritter:light", *table.card(watcher, "pack-1"))
    gm.post("mausritter:light", *table.card(sorrel, "pack-2"))
    saved(gm.submit(CAMP, table.slug, length="long", **{f"rests-{watcher.id}": []}))
    assert [len(held(table, mouse).lit) for mouse in (watcher, sorrel)] == [1, 0]


@pytest.mark.parametrize("length", ["short", "long", "full"])
def test_nobody_rests_in_a_fight_but_a_mouse_at_home(table, gm, player, dock, sorrel, length):
    player.submit("status", sorrel.character.slug, status="home")
    opened = filled(gm.get(CAMP, table.slug)) | {"length": length}
    gm.submit("mausritter:start-fight", table.slug)
    with nothing_changes():
        for reply in (
            gm.post(CAMP, table.slug, **opened),
            player.post(REST, dock.character.slug, **opened),
            player.get(REST, dock.character.slug),
            gm.submit("mausritter:skip-days", table.slug),
        ):
            assert "no resting in the middle of a fight" in refusal(reply)
    saved(player.submit(REST, sorrel.character.slug, length=length))


def test_copies_of_a_condition_are_counted_and_not_listed(table, gm, player, dock, skip):
    skip(5)
    gm.post(APPLY, table.slug)
    preview = player.submit(REST, dock.character.slug, length="long", preview=1)
    assert "Clears Hungry × 4, Exhausted × 4" in words(preview)
    assert "Cleared: Hungry × 4." in eat(player, dock)


@pytest.mark.parametrize("length", ["short", "long", "full"])
def test_a_rest_from_the_sheet_is_not_had_again_with_the_party(
    table, gm, player, dock, set_clock, length
):
    def state():
        return table.again(dock).mouse.scores, held(table, dock)

    set_clock()
    Mouse.objects.update(hp_maximum=30, str_current=1)
    opened = filled(gm.get(CAMP, table.slug)) | {"length": length}
    saved(player.submit(REST, dock.character.slug, length=length))
    once = state()
    assert "had this rest already" in words(gm.post(CAMP, table.slug, **opened, preview=1))
    saved(gm.post(CAMP, table.slug, **opened))
    assert state() == once
    saved(gm.submit(CAMP, table.slug, length=length))
    assert state() != once


@pytest.mark.parametrize("length", ["short", "long", "full"])
def test_the_partys_rest_is_not_had_again_from_the_sheet(
    table, gm, player, dock, set_clock, length
):
    set_clock()
    Mouse.objects.update(hp_maximum=30, str_current=1)
    opened = filled(player.get(REST, dock.character.slug)) | {"length": length}
    saved(gm.submit(CAMP, table.slug, length=length))
    once = table.again(dock).mouse
    assert "just been had" in refusal(player.post(REST, dock.character.slug, **opened))
    assert table.again(dock).mouse == once
    saved(gm.submit(CAMP, table.slug, length="long" if length == "short" else "short"))
    saved(player.post(REST, dock.character.slug, **opened))


def test_a_long_rest_from_the_sheet_is_had_once_and_short_ones_may_follow_each_other(
    table, player, dock, set_clock
):
    set_clock()
    for length in ("short", "short", "long"):
        saved(player.submit(REST, dock.character.slug, length=length))
    assert "just been had" in refusal(player.submit(REST, dock.character.slug, length="long"))


def test_a_mouse_that_is_hurt_after_the_partys_rest_can_rest_again(
    table, gm, player, dock, set_clock
):
    set_clock()
    saved(gm.submit(CAMP, table.slug, length="short"))
    saved(player.submit("mausritter:damage", dock.character.slug, amount="1"))
    saved(player.submit(REST, dock.character.slug, length="short"))
    assert not table.again(dock).mouse.hp.missing


def test_a_mouse_at_home_rests_as_often_as_it_likes(table, player, dock, set_clock):
    set_clock()
    Character.objects.filter(pk=dock.character.pk).update(status="home")
    for _ in range(2):
        saved(player.submit(REST, dock.character.slug, length="long"))
    assert table.again(dock).inventory.meals == dock.inventory.meals - 2


@pytest.mark.parametrize(
    ("length", "then"),
    [
        ("short", Time(turn=1)),
        ("long", Time(watch=Watch.AFTERNOON)),
        ("full", Time(day=8, day_of_season=8)),
    ],
)
def test_the_partys_rest_moves_the_clock_and_shares_its_undo(
    table, gm, sorrel, set_clock, length, then
):
    set_clock()
    before = rows(("clock", *SHEETS))
    saved(gm.submit("mausritter:rest-party", table.slug, length=length))
    assert clock_of(table.campaign).time == then
    assert "day’s end" not in words(gm.open("party", table.slug))
    gm.post("undo", table.slug, last_entry().pk)
    assert rows(("clock", *SHEETS)) == before


def test_one_mouses_rest_leaves_the_clock_alone(table, player, sorrel, set_clock):
    set_clock()
    saved(player.submit("mausritter:rest", sorrel.character.slug, length="long"))
    assert clock_of(table.campaign).time == Time()


def test_a_rest_starts_no_clock(table, gm, sorrel):
    saved(gm.submit("mausritter:rest-party", table.slug, length="long"))
    assert clock_of(table.campaign) is None


@pytest.mark.parametrize(("douse", "torches"), [("on", "torches **"), ("", "torches ***")])
def test_lights_are_put_out_for_the_night_unless_the_gm_says_not(
    table, gm, sorrel, set_clock, douse, torches
):
    gm.post("mausritter:light", *table.card(sorrel, "pack-2"))
    set_clock()
    gm.submit("mausritter:rest-party", table.slug, length="long", douse=douse)
    assert cards(table, sorrel)["pack-2"] == torches
