"""A visitor who knows Wainscot only by its address. As a script, it moves a card there."""

import re
import sys
from urllib.parse import urlencode, urljoin
from urllib.request import (
    HTTPCookieProcessor,
    HTTPSHandler,
    ProxyHandler,
    Request,
    build_opener,
)

CARD = r'id="(card-[\d-]+)"[^>]* data-at="([\w-]+)"[^>]* data-from="(\d+)" data-move="([^"]+)"'


class Visitor:
    def __init__(self, url, tls=None):
        self.url = url.rstrip("/")
        self._jar = HTTPCookieProcessor()
        self._opener = build_opener(self._jar, HTTPSHandler(context=tls), ProxyHandler({}))

    @property
    def cookies(self):
        return {cookie.name: cookie.value for cookie in self._jar.cookiejar}

    def open(self, path, **form):
        """GET, or POST the form. It follows redirects, and raises at an error."""
        headers = {"Origin": self.url, "X-CSRFToken": self.cookies["wainscot_csrf"]} if form else {}
        request = Request(urljoin(self.url, path), urlencode(form).encode() or None, headers)
        with self._opener.open(request, timeout=120) as self.response:
            return self.response.read().decode()

    def open_a_demo_sheet(self):
        self.open(re.search(r'href="(/static/[^"]+\.css)"', self.open("/"))[1])
        party = self.open("/demo/", key="")
        self.campaign = re.search(r"/c/\w+/", self.response.url)[0]
        self.sheet = re.search(r'href="(/sheets/\w+/)"', party)[1]

    def move_a_card(self):
        """Stow what the mouse holds in its main paw. Returns the card's id on the page."""
        cards = re.findall(CARD, self.open(self.sheet))
        card, _, mouse, move = next(card for card in cards if card[1] == "main-paw")
        self.open(move, to=mouse, at="pack-1")
        assert place_of(card, self.open(self.sheet)) == "pack-1"
        return card


def place_of(card, page):
    return {found[0]: found[1] for found in re.findall(CARD, page)}.get(card)


if __name__ == "__main__":
    visitor = Visitor(sys.argv[1])
    visitor.open_a_demo_sheet()
    print(f"Moved {visitor.move_a_card()} to the pack at {visitor.url}")
