from campaigns.models import Entry
from rules.mausritter.time.calendar import Season, Time, Watch
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.models import Mouse
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import errors, filled, saved, words
from tests.support.stored import SHEETS, cards, last_entry, nothing_changes, rows


def now(table):
    return clock_of(table.campaign).time


def next_turn(table, times=1):
    for _ in range(times):
        reply = table.gm.post("mausritter:next-turn", table.slug)
    return reply


def test_players_see_no_clock_until_the_first_turn_starts_it(table, player):
    assert "data-turn" not in player.open("party", table.slug).text
    next_turn(table)
    page = player.open("party", table.slug)
    assert 'data-turn="1"' in page.text
    assert "Day 1, spring · morning Watch · Turn 1" in words(page)
    assert "Next Turn" not in page.text


def test_next_watch_goes_to_the_start_of_the_next(table, gm, set_clock):
    set_clock(turn=14)
    assert "22 Turns pass." in saved(gm.post("mausritter:next-watch", table.slug))
    assert now(table) == Time(watch=Watch.AFTERNOON)


def test_a_torch_burns_and_undo_gives_back_both_it_and_the_turn(
    table, gm, player, sorrel, set_clock
):
    player.post("mausritter:light", *table.card(sorrel, "pack-2"))
    set_clock()
    next_turn(table, 5)
    before = rows(("clock", *SHEETS))
    assert "Lit · 1 Turn" in words(player.open("sheet", sorrel.character.slug))
    assert "Sorrel: Torches burnt out." in saved(next_turn(table))
    assert cards(table, sorrel)["pack-2"] == "torches ***"
    saved(gm.post("undo", table.slug, last_entry().pk))
    assert rows(("clock", *SHEETS)) == before


def test_a_light_keeps_its_turns_when_handed_over_and_goes_out_in_the_stash(
    table, gm, sorrel, burr, set_clock
):
    gm.post("mausritter:light", *table.card(sorrel, "pack-2"))
    set_clock()
    next_turn(table, 4)
    gm.post("mausritter:move", *table.card(sorrel, "pack-2"), to=burr.id)
    assert [card.turns_of_light for card in table.again(burr).inventory.lit] == [2]
    gm.post("mausritter:move", *table.card(burr, "pack-1"), to=table.party.stash.id)
    assert [(card.lit, card.burnt) for card in table.party.stash.inventory.cards] == [(False, 4)]


def test_an_untended_mouse_goes_to_the_memorial(table, gm, burr, set_clock):
    Mouse.objects.filter(pk=burr.row.pk).update(footing="down")
    set_clock()
    next_turn(table, 2)
    assert "Down: 4 Turns to live" in words(gm.open("party", table.slug))
    assert "Nobody tended Burr in time." in saved(next_turn(table, 4))
    assert [member.name for member in table.party.memorial] == ["Burr"]


def test_the_ghost_beetle_fades_and_leaves_its_load(table, gm, player, set_clock):
    caster = MouseFactory(
        table=table,
        player=player,
        name="Moth",
        places={"main-paw": "spell-ghost-beetle", "pack-1": "net"},
    )
    player.roll("2", "mausritter:cast", *table.card(caster, "main-paw"), power=1)
    (beetle,) = table.again(caster).followers
    player.post("mausritter:move", *table.card(caster, "pack-1"), to=beetle.id)
    set_clock()
    next_turn(table, 5)
    assert "pack-1" not in cards(table, caster)
    assert "Ghost beetle fades away. Back to Moth: Net." in saved(next_turn(table))
    assert (table.again(caster).followers, cards(table, caster)["pack-1"]) == ([], "net")


def test_a_skipped_week_is_one_entry_and_leaves_mice_at_home_alone(table, gm, sorrel, set_clock):
    gm.post("mausritter:light", *table.card(sorrel, "pack-2"))
    gm.submit("status", sorrel.character.slug, status="home")
    set_clock()
    before, entries = rows(SHEETS), Entry.objects.count()
    assert "7 days pass." in saved(gm.submit("mausritter:skip-days", table.slug, provided=""))
    assert (now(table).day, Entry.objects.count(), rows(SHEETS)) == (8, entries + 1, before)


def test_setting_the_clock_passes_no_time(table, gm, sorrel, set_clock):
    gm.post("mausritter:light", *table.card(sorrel, "pack-2"))
    set_clock()
    before = rows(SHEETS)
    gm.submit("mausritter:set-clock", table.slug, day=40, season="winter", season_length=90)
    assert now(table) == Time(day=40, season=Season.WINTER, season_length=90)
    assert "Bitter cold: poor for travel" in words(gm.open("party", table.slug))
    assert rows(SHEETS) == before


def test_a_day_beyond_the_season_is_refused(table, gm):
    with nothing_changes():
        reply = gm.submit("mausritter:set-clock", table.slug, day_of_season=31)
    assert errors(reply) == {"day_of_season": "A season has only 30 days."}


def test_a_clock_put_away_comes_back_with_undo(table, gm, set_clock):
    set_clock(day=9)
    gm.post("mausritter:stop-clock", table.slug)
    assert clock_of(table.campaign) is None
    gm.post("undo", table.slug, last_entry().pk)
    assert now(table).day == 9


def test_a_dialog_left_open_does_not_turn_the_clock_back(table, gm, set_clock):
    set_clock()
    stale = filled(gm.get("mausritter:set-clock", table.slug))
    gm.post("mausritter:next-watch", table.slug)
    gm.post("mausritter:set-clock", table.slug, **stale | {"season_length": 60})
    assert now(table) == Time(watch=Watch.AFTERNOON, season_length=60)
