"""Searching pages, in Python because SQLite and PostgreSQL disagree about letter case."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from campaigns.folding import fold
from campaigns.journal.markdown import plain
from campaigns.journal.models import Page

BEFORE, AFTER = 50, 110


class Excerpt(NamedTuple):
    before: str
    match: str
    after: str


def search(pages: Iterable[Page], query: str) -> list[Page]:
    """The pages that hold every word. Those with more of the words in their titles come first."""
    words = _fold(query).split()

    def lacking(text: str) -> int:
        folded = _fold(text)
        return sum(word not in folded for word in words)

    found = [page for page in pages if not lacking(f"{page.title} {page.text}")] if words else []
    return sorted(found, key=lambda page: lacking(page.title))


def excerpt(page: Page, query: str) -> Excerpt:
    """The text around the first of the words that is in it, or else its opening."""
    text = plain(page.text)
    folded = _fold(text)
    word = next((word for word in _fold(query).split() if word in folded), "")
    return _cut(text, folded.find(word), len(word))


def _fold(text: str) -> str:
    """Without the backslashes of Markdown's escapes, too."""
    return fold(text).replace("\\", "")


def _cut(text: str, folded_start: int, folded_length: int) -> Excerpt:
    def folded(length: int) -> int:
        return len(_fold(text[:length]))

    # Folding changes lengths (ß becomes ss), so the match must be found again in the text itself.
    places = range(len(text) + 1)
    start = bisect_right(places, folded_start, key=folded) - 1
    end = max(start, bisect_left(places, folded_start + folded_length, key=folded))
    before, after = text[:start], text[end:]
    if len(before) > BEFORE:
        before = "…" + before[-BEFORE:].split(" ", 1)[-1]
    if len(after) > AFTER:
        after = after[:AFTER].rsplit(" ", 1)[0] + "…"
    return Excerpt(before, text[start:end], after)
