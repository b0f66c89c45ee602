"""Requests as the server hands them over, piece by piece."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from exchange.files import MEGABYTE
from tests.reading import words
from wainscot import bodies

PIECE = b"x" * MEGABYTE


class Request:
    """`unread` is what was never asked for. After its pieces it ends with `then`."""

    def __init__(self, path, pieces, *, length=None, then="http.request"):
        self.unread, self.then, self.replies = list(pieces), then, []
        framing = (b"content-length", b"%d" % length) if length else (b"transfer-encoding", b"")
        self.scope = {"type": "http", "method": "POST", "http_version": "1.1", "path": path}
        self.scope |= {"query_string": b"", "headers": [(b"host", b"localhost"), framing]}

    async def receive(self):
        if self.unread:
            return {"type": "http.request", "body": self.unread.pop(0), "more_body": True}
        if self.then is None:
            await asyncio.Event().wait()
        return {"type": self.then}

    async def send(self, message):
        self.replies.append(message)

    def to(self, application):
        # A loop of its own, in a thread: the browser tests leave one running in this one.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, application(self.scope, self.receive, self.send)).result()
        text = b"".join(reply.get("body", b"") for reply in self.replies).decode()
        return self.replies[0]["status"], words(text)


def echo(environ, start_response):
    start_response("200 OK", [])
    return [environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))]


@pytest.fixture
def site():
    return bodies.WholeBodies(WSGIMiddleware(get_wsgi_application()))


@pytest.mark.parametrize("pieces", [[], [b"a", b"b"], [PIECE, b"end"]], ids=len)
def test_a_chunked_body_arrives_whole(pieces):
    reply = Request("/", pieces).to(bodies.WholeBodies(WSGIMiddleware(echo)))
    assert reply == (200, b"".join(pieces).decode())


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/", 2.5),
        ("/nowhere", 2.5),
        ("/mausritter/import/", 8),
        ("/sheets/abc/picture/", 20),
        ("/import-campaign/", 25),
    ],
)
def test_too_large_a_body_is_refused_unread(site, path, limit):
    request = Request(path, [PIECE], length=int((limit + 1) * MEGABYTE))
    status, text = request.to(site)
    assert (status, request.unread) == (413, [PIECE])
    assert f"the limit here is {limit} MB" in text


def test_a_chunked_body_is_read_no_further_than_its_limit(site):
    request = Request("/", [PIECE] * 10)
    assert request.to(site)[0] == 413
    assert len(request.unread) == 7


def test_uploads_wait_when_too_much_is_on_its_way_and_actions_do_not(monkeypatch, site):
    monkeypatch.setattr(bodies, "MOST_IN_TRANSIT", 0)
    status, text = Request("/import-campaign/", [PIECE]).to(site)
    assert status == 429
    assert "the server is busy" in text
    assert Request("/", [b"small"]).to(bodies.WholeBodies(WSGIMiddleware(echo))) == (200, "small")


@pytest.mark.parametrize("then", ["http.disconnect", None])
def test_half_a_body_reaches_no_view_and_gives_back_its_room(monkeypatch, then):
    monkeypatch.setattr(bodies, "MOST_IN_TRANSIT", MEGABYTE)
    monkeypatch.setattr(bodies, "MOST_SECONDS", 0)
    application = bodies.WholeBodies(WSGIMiddleware(echo))
    assert Request("/", [PIECE], then=then).to(application) == (408, "")
    assert Request("/", [PIECE]).to(application) == (200, PIECE.decode())
