"""People's pages on a real server, without the browser."""

import re
import time
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.urls import reverse
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

# Only a failing test waits this long. It is less than the heartbeat, which would hide lost news.
PATIENCE = 15


def cookie_of(person):
    name = settings.SESSION_COOKIE_NAME
    return {"Cookie": f"{name}={person.client.cookies[name].value}"}


class Page:
    """A socket. `heard` is every message that has been read from it."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    def until(self, text):
        """Read on to the first message that contains this, and return it."""
        deadline = time.monotonic() + PATIENCE
        while True:
            self.heard.append(self.socket.recv(deadline - time.monotonic()))
            if text in self.heard[-1]:
                return self.heard[-1]

    def update(self):
        return self.until("<hx-update")

    def until_present(self, *people):
        seats = sorted(person.seat.pk for person in people)
        self.until(f'data-seats="{" ".join(map(str, seats))}"')

    def until_closed(self):
        with pytest.raises(ConnectionClosed):
            self.until("\0")


class Site(ExitStack):
    """One table on one server. It closes the pages that it opened."""

    def __init__(self, server, table):
        super().__init__()
        self.server = server
        self.table = table

    def __exit__(self, *exception):
        """A room pushes in order, so one more page's update shows that it has stopped reading."""
        super().__exit__(*exception)
        if self.table.campaign.deleted_at is None:
            self.open(self.table.gm).update()
        return super().__exit__(*exception)

    def open(self, person, *regions, since=None, path=None, stripped=False, **options):
        """By default the page is up to date, as it is when it has just been loaded."""
        since = self.table.campaign.version if since is None else since
        query = urlencode({"regions": " ".join(regions), "since": since})
        path = path or f"/c/{self.table.slug}/socket"
        host = f"127.0.0.1:{self.server.port}"
        socket = connect(
            f"ws://{host}{path}?{'' if stripped else query}",
            additional_headers=cookie_of(person) if person else {},
            proxy=None,
            **{"origin": f"http://{host}", "open_timeout": 60, **options},
        )
        self.enter_context(socket)
        if stripped:
            socket.send(query)
        return Page(socket)

    def post(self, person, route, *args, **form):
        headers = {"HX-Request": "true", **cookie_of(person)}
        response = self.server.request(reverse(route, args=args), headers, form)
        assert response.status == 200, response.content

    def say(self, person, text, **form):
        self.post(person, "say", self.table.slug, text=text, **form)

    def write(self, person, member, part, text, base=""):
        self.post(person, "notes", member.character.slug, part=part, base=base, text=text)


def sheet_of(member):
    return f"sheet:{member.character.slug}"


def regions_in(message):
    return re.findall(r'data-region="([^"]+)"', message)
