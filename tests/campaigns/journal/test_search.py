import pytest

from campaigns.journal.models import Page
from campaigns.journal.search import excerpt, search
from tests.support.journal import add_page, do
from tests.support.reading import words


@pytest.mark.parametrize(
    ("text", "query", "shown"),
    [
        ("The **Owl** waits", "owl WAITS", ("The ", "Owl", " waits")),
        ("Старая МЫШЬ", "мышь", ("Старая ", "МЫШЬ", "")),
        ("Große Straße 5", "STRASSE", ("Große ", "Straße", " 5")),
        ("At Éowyn’s", "eowyn", ("At ", "Éowyn", "’s")),
        ("We owe the Miller’s Guild", "Miller's", ("We owe the ", "Miller’s", " Guild")),
        ("The Miller's Guild", "miller’s", ("The ", "Miller's", " Guild")),
        ("From Søndre.", "sondre", ("From ", "Søndre", ".")),
        ("From Lodz", "ŁÓDŹ", ("From ", "Lodz", "")),
        ("Ærø and Þór", "thor aero", ("Ærø and ", "Þór", "")),
        ("A “mill–race”", '"mill-race"', ("A “", "mill–race", "”")),
        ("小さなねずみの家", "ねずみ", ("小さな", "ねずみ", "の家")),
        ("עַכְבָּר", "עכבר", ("", "עַכְבָּר", "")),
        ("100% sure", "%", ("100", "%", " sure")),
        ("- Pip\\_Squeak died", "pip_squeak", ("", "Pip_Squeak", " died")),
        ("Only the title", "notes", ("", "", "Only the title")),
    ],
)
def test_a_match_is_marked_whatever_its_case_or_accents(text, query, shown):
    (found,) = search([Page(title="Notes", text=text)], query)
    assert excerpt(found, query) == shown


def test_words_of_another_script_do_not_match_by_their_sound():
    assert search([Page(title="书", text="")], "鼠") == []


def test_an_excerpt_is_cut_between_words():
    page = Page(text="cheese " * 99 + "owl" + " crumbs" * 99)
    assert excerpt(page, "owl") == ("…" + "cheese " * 7, "owl", " crumbs" * 15 + "…")


def test_every_word_must_be_there_and_titles_come_first():
    texts = {"Woods": "an old owl", "Barn": "an owl", "Old owl": ""}
    pages = [Page(title=title, text=text) for title, text in texts.items()]
    assert [page.title for page in search(pages, "owl old")] == ["Old owl", "Woods"]
    assert search(pages, " ") == []


def test_deleted_pages_are_not_found(table, player):
    page = add_page(player, "Rumours", "Ölmühle")
    assert "<mark>Ölmühle</mark>" in player.get("search-journal", table.slug, search="öLMÜHLE").text
    do(player, "delete", page)
    assert "No page has" in words(player.get("search-journal", table.slug, search="öl"))
