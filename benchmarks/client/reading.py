"""The little that the client reads of Wainscot's HTML. A parser would cost more than a move."""

import re
from html import unescape

from benchmarks.failure import Failure

_UPDATE = re.compile(r'<hx-update\s[^>]*?data-version="(\d+)"')


def body_data(page: str, name: str) -> str:
    return _find(rf'<body\s[^>]*?data-{name}="([^"]*)"', page, f"data-{name}")


def csrf_token(page: str) -> str:
    return _find(r'"X-CSRFToken": "(\w+)"', page, "CSRF token")


def regions(page: str) -> str:
    return " ".join(re.findall(r'data-region="([^"]+)"', page))


def place_of(card: int, page: str) -> str:
    return _find(rf'data-card="{card}"[^>]*?data-at="([^"]+)"', page, f"card {card}")


def update_version(message: str) -> int | None:
    """The version in an update, or None for a message that only says who is present."""
    found = _UPDATE.search(message)
    return int(found[1]) if found else None


def _find(pattern: str, page: str, what: str) -> str:
    if found := re.search(pattern, page):
        return unescape(found[1])
    raise Failure(f"The page has no {what}.")
