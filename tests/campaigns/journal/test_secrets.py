import pytest

from tests.support.journal import add_page, again, do, read, undo
from tests.support.reading import refusal, saved, words
from tests.support.stored import last_entry, nothing_changes


@pytest.fixture
def secret(gm):
    return add_page(gm, "MARKER title", "MARKER text", secret=True)


def seen_by(player, page, since=0):
    """All that a player's browser can ask for, with the log from that version on."""
    slug = page.campaign.slug
    replies = [
        player.catch_up(slug, "journal", "session", f"page:{page.slug}", since=since),
        player.get("search-journal", slug, search="ark"),
        player.get("deleted-pages", slug),
        read(player, page),
        *(player.get(f"{verb}-page", slug, page.slug) for verb in ("rename", "delete")),
    ]
    return "".join(reply.text for reply in replies)


def test_nothing_that_befalls_a_secret_page_reaches_a_player(gm, player, secret):
    assert "MARKER text" in words(read(gm, secret))
    for verb in ("rename", "delete", "restore"):
        do(gm, verb, secret, title="MARKER renamed")
        assert "MARKER" not in seen_by(player, secret)
    saved(undo(gm))
    assert "MARKER" not in seen_by(player, secret)
    assert secret.slug not in seen_by(player, secret)


def test_a_player_can_neither_make_nor_touch_a_secret_page(table, player, secret):
    with nothing_changes():
        assert player.post("add-page", table.slug, title="Mine", secret="on").status_code == 403
        for verb in ("write", "rename", "delete", "restore"):
            reply = do(player, verb, secret, title="Mine", text="Mine")
            assert refusal(reply) == refusal(player.post(f"{verb}-page", table.slug, "never"))
    assert read(player, secret).url == player.open("page", table.slug, "never").url


def test_sharing_shows_only_the_title_that_it_has_then(gm, player, secret):
    do(gm, "write", secret, base=secret.text, text="Beware")
    do(gm, "rename", secret, title="The owl")
    saved(do(gm, "share", secret))
    assert "shares a page of the journal. The owl" in words(read(player, secret))
    assert "MARKER" not in seen_by(player, secret)


def test_a_page_hidden_again_keeps_its_titles_to_itself(table, gm, player):
    page = add_page(player, "The owl")
    making, version = last_entry(), table.campaign.version
    do(gm, "hide", page)
    assert "data-lost" in player.catch_up(table.slug, f"page:{page.slug}", since=version).text
    do(gm, "rename", page, title="MARKER")
    saved(undo(gm))
    assert undo(player, making).status_code == 403
    assert "MARKER" not in seen_by(player, page)
    assert "The owl" not in seen_by(player, page)


def test_undoing_a_share_takes_the_title_back(gm, player, secret):
    do(gm, "share", secret)
    saved(undo(gm))
    assert again(secret).secret
    assert "MARKER" not in str(last_entry().events)
    assert "MARKER" not in seen_by(player, secret)


def test_a_search_neither_finds_nor_counts_secret_pages(table, gm, player, secret):
    add_page(player, "Marker stones")
    assert "2 pages found" in words(gm.get("search-journal", table.slug, search="marker"))
    assert "1 page found" in words(player.get("search-journal", table.slug, search="marker"))


def test_secret_pages_do_not_fill_a_players_journal(table, player, secret, monkeypatch):
    monkeypatch.setattr("campaigns.journal.pages.MOST_PAGES", 1)
    add_page(player, "Debts")
    assert "full at 1 pages" in refusal(player.post("add-page", table.slug, title="More"))
