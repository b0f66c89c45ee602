"""What a page is sent."""

from functools import partial

from campaigns import chat, door, log
from tests.support.factories import TableFactory
from tests.support.live import regions_in, sheet_of


def test_a_new_socket_is_sent_the_current_state(site, player, sorrel):
    update = site.open(player, "title", sheet_of(sorrel)).update()

    assert regions_in(update) == ["title", sheet_of(sorrel)]
    assert f'data-version="{site.table.campaign.version}"' in update
    assert "Sorrel" in update
    assert "data-entry" not in update


def test_a_subject_that_a_region_does_not_take_is_not_drawn(site, player):
    assert regions_in(site.open(player, "title", "title:a", "clock:huge").update()) == ["title"]


def test_a_change_is_pushed_to_another_seat_without_the_regions_it_left_alone(
    site, gm, player, sorrel
):
    page = site.open(gm, "title", sheet_of(sorrel))
    page.update()

    site.write(player, sorrel, "notes", "Owes the owl")
    update = page.update()
    assert "Owes the owl" in update
    assert regions_in(update) == [sheet_of(sorrel)]

    site.say(player, "Hello")
    update = page.update()
    assert "Hello" in update
    assert regions_in(update) == []


def test_another_table_hears_nothing(site, gm):
    other = TableFactory(name="Another")
    page = site.open(other.gm, path=f"/c/{other.slug}/socket", since=other.campaign.version)
    page.update()

    site.say(gm, "ours")
    site.post(other.gm, "say", other.slug, text="theirs")

    assert "theirs" in page.update()
    assert "ours" not in "".join(page.heard)


def test_a_page_that_reconnects_is_sent_the_entries_that_it_missed(site, gm, player):
    site.say(gm, "seen before")
    since = site.table.campaign.version
    site.say(gm, "missed one")
    site.say(gm, "missed two")

    update = site.open(player, since=since).update()

    assert update.index("missed one") < update.index("missed two")
    assert "seen before" not in update
    assert "data-afresh" not in update


def test_a_page_that_is_far_behind_starts_its_log_afresh(site, gm):
    since = site.table.campaign.version
    for number in range(log.PAGE + 1):
        door.perform(gm.seat, partial(chat.say, text=f"word {number}."))

    update = site.open(gm, since=since).update()

    assert "data-afresh" in update
    assert update.count("data-entry=") == log.PAGE
    assert "word 0." not in update


def test_a_page_ahead_of_a_restored_database_starts_afresh_and_stays_live(site, gm):
    page = site.open(gm, since=1000)
    assert "data-afresh" in page.update()

    site.say(gm, "carrying on")

    assert "data-afresh" not in page.until("carrying on")
