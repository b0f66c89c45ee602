"""Searching pages. It is done here because SQLite and PostgreSQL disagree about letter case."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from campaigns.journal.markdown import plain
from campaigns.journal.models import Page

BEFORE, AFTER = 50, 110

_ACCENTS = re.compile("[\u0300-\u036f]")


class Excerpt(NamedTuple):
    before: str
    match: str
    after: str


class Hit(NamedTuple):
    page: Page
    excerpt: Excerpt


def search(pages: Iterable[Page], query: str) -> list[Hit]:
    """The pages that hold every word. Those with more of the words in their titles come first."""
    words = _fold(query).split()
    hits = []
    for page in pages if words else ():
        text = plain(page.text)
        in_title, in_text = _fold(page.title), _fold(text)
        if all(word in in_title or word in in_text for word in words):
            word = next((word for word in words if word in in_text), "")
            hits.append(Hit(page, _excerpt(text, in_text.find(word), len(word))))
    return sorted(hits, key=lambda hit: sum(word not in _fold(hit.page.title) for word in words))


def _fold(text: str) -> str:
    """Without case or accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())


def _excerpt(text: str, folded_start: int, folded_length: int) -> Excerpt:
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
