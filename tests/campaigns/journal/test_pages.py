from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns.journal.models import PAGE_LENGTH, Page
from campaigns.journal.pages import purge_pages
from campaigns.lifecycle import purge_campaigns
from campaigns.models import Campaign
from tests.support.cast import Person
from tests.support.factories import TableFactory
from tests.support.journal import add_page, again, do, read, undo
from tests.support.reading import errors, filled, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes

LONG_AGO = timezone.now() - timedelta(days=31)


def test_a_page_is_listed_and_read_by_the_whole_table(table, player, fellow):
    page = add_page(player, "Debts", "# Miller\nWe owe **5p**")
    assert "Debts Miller: We owe 5p" in words(fellow.catch_up(table.slug, "journal"))
    assert "<h2>Miller</h2>\n<p>We owe <strong>5p</strong></p>" in read(fellow, page).text


def test_two_writers_lose_nothing_and_typing_is_not_logged(player, fellow):
    page, entry = add_page(player, "Debts", "Miller"), last_entry()
    saved(do(player, "write", page, base="Miller", text="Frog\nMiller"))
    saved(do(fellow, "write", page, base="Miller", text="Miller\nOwl"))
    assert again(page).text == "Frog\nMiller\nOwl"
    assert last_entry() == entry


def test_a_page_holds_only_so_much(player, fellow):
    page = add_page(player, "Saga", "x" * PAGE_LENGTH)
    with nothing_changes():
        reply = do(player, "write", page, base=page.text, text=page.text + "x")
        assert "holds 20000 characters, and this has 20001" in refusal(reply)
        assert "too long" in refusal(do(fellow, "write", page, base="", text="y"))


def test_a_page_needs_a_title(table, player):
    reply = player.post("add-page", table.slug, title=" ")
    assert errors(reply) == {"title": "Give the page a title."}


def test_titles_and_text_stay_text(table, player):
    hostile = "</textarea><script>alert(1)</script>"
    page = add_page(player, hostile, hostile)
    found = player.get("search-journal", table.slug, search="<script>")
    for reply in (read(player, page), player.open("journal", table.slug), found):
        assert "<script>alert" not in reply.text
        assert "alert(1)" in words(reply)


def test_undoing_a_rename_keeps_what_was_typed_since(player):
    page = add_page(player, "Debts")
    saved(do(player, "rename", page, title="Favours"))
    do(player, "write", page, text="Miller")
    saved(undo(player))
    assert (again(page).title, again(page).text) == ("Debts", "Miller")


def test_undoing_a_deletion_brings_the_page_back_whole(table, player):
    page = add_page(player, "Debts", "Miller")
    do(player, "delete", page)
    assert read(player, page).url == f"/c/{table.slug}/journal/?gone=1"
    assert "no longer in the journal" in refusal(do(player, "write", page, text="Frog"))
    saved(undo(player))
    assert "<p>Miller</p>" in read(player, page).text


def test_a_page_whose_making_is_undone_waits_among_the_deleted(table, player, fellow):
    page = add_page(player, "Debts", "Miller")
    saved(undo(player))
    assert "Debts 30 days left" in words(player.get("deleted-pages", table.slug))
    assert "Debts" not in fellow.get("deleted-pages", table.slug).text
    do(player, "restore", page)
    assert "<p>Miller</p>" in read(fellow, page).text


def test_after_thirty_days_a_deleted_page_is_gone_for_good(gm):
    old, other = add_page(gm, "Old"), add_page(gm, "Other")
    do(gm, "delete", old)
    deletion = last_entry()
    Page.objects.filter(pk=old.pk).update(deleted_at=LONG_AGO)
    assert "too long ago" in refusal(do(gm, "restore", old))
    do(gm, "delete", other)
    version = Campaign.objects.get().version
    purge_pages()
    assert list(Page.objects.all()) == [other]
    assert Campaign.objects.get().version == version + 1
    assert "nothing to undo" in refusal(undo(gm, deletion))


@pytest.mark.parametrize("verb", ["write", "rename", "share", "hide", "delete", "restore"])
def test_another_campaigns_page_is_out_of_reach(player, verb):
    page, next_door = add_page(player, "Debts"), TableFactory(name="Next door")
    with nothing_changes():
        refusal(next_door.gm.post(f"{verb}-page", next_door.slug, page.slug, title="A", text="B"))


def test_an_archived_journal_can_only_be_read(table, gm):
    page = add_page(gm, "Debts", "Miller")
    gm.post("archive-campaign", table.slug, on="on")
    assert "<p>Miller</p>" in read(gm, page).text
    assert "data-note" not in read(gm, page).text
    assert "archived" in refusal(do(gm, "write", page, text="Frog"))


def test_a_solo_campaign_has_no_journal(db):
    loner = Person()
    mouse = loner.roll_solo("Drifter")
    assert "Journal" not in words(loner.open("sheet", mouse.slug))
    assert loner.open("journal", mouse.campaign.slug).status_code == 404
    assert loner.post("add-page", mouse.campaign.slug, title="Debts").status_code == 404


def test_the_journal_goes_with_its_campaign(player):
    add_page(player, "Debts")
    Campaign.objects.update(deleted_at=LONG_AGO)
    purge_campaigns()
    assert not Page.objects.exists()


def test_queries_do_not_grow_with_the_journal(table, gm):
    def count():
        with CaptureQueriesContext(connection) as queries:
            gm.open("journal", table.slug)
            gm.get("search-journal", table.slug, search="owl")
        return len(queries)

    # The first look costs more, since nothing is cached yet.
    count()
    add_page(gm, "Owl")
    few = count()
    for _ in range(4):
        add_page(gm, "Owl")
    assert count() == few


def test_a_stale_dialog_sent_untouched_keeps_a_newer_title(table, player):
    page = add_page(player, "Debts")
    stale = filled(player.get("rename-page", table.slug, page.slug))
    do(player, "rename", page, title="Favours")
    saved(do(player, "rename", page, **stale))
    assert again(page).title == "Favours"
