"""Clients that stall over HTTP. One that stops reading its socket is in tests/campaigns/live."""

import re
import socket
from contextlib import ExitStack
from http.client import HTTPResponse
from pathlib import Path
from urllib.parse import urlencode

import pytest
from django.conf import settings

from tests.support.reading import saved
from tests.support.server import CSRF
from tests.support.waiting import PATIENCE
from wainscot.buffering import MEGABYTE

# More than the server has threads.
CROWD = 12


@pytest.fixture
def dial(server):
    def connect():
        line = lines.enter_context(socket.socket())
        line.settimeout(PATIENCE)
        line.connect(("127.0.0.1", server.port))
        return line

    with ExitStack() as lines:
        yield connect


def written(deal, length=None):
    body = urlencode(deal.form)
    headers = deal.headers | {
        "Host": "127.0.0.1",
        "Cookie": f"{settings.CSRF_COOKIE_NAME}={CSRF}; {deal.headers['Cookie']}",
        "X-CSRFToken": CSRF,
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": length or len(body),
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"POST {deal.path} HTTP/1.1\r\n{head}\r\n{body}".encode()


def status(line):
    reply = HTTPResponse(line)
    reply.begin()
    reply.read()
    return reply.status


def test_stalled_uploads_hold_up_no_one_and_count_once_they_are_whole(server, market, dial):
    stalled = {dial(): market.pay(turn) for turn in range(CROWD)}
    for line, deal in stalled.items():
        line.sendall(written(deal)[:-5])

    prompt = market.hand_on(0, 0)
    saved(prompt.send(server))
    assert market.audit() == {prompt.key}

    line, deal = stalled.popitem()
    line.sendall(written(deal)[-5:])
    assert status(line) == 200
    assert market.audit() == {prompt.key, deal.key}


def test_a_form_that_is_cut_off_is_not_acted_on(server, market, dial):
    with dial() as line:
        line.sendall(written(market.pay(0), length=500))
        assert server.request("/healthz").status == 200

    after = [market.pay(turn) for turn in range(5)]
    for deal in after:
        saved(deal.send(server))
    assert market.audit() == {deal.key for deal in after}


def in_chunks(request):
    """As a proxy sends it when it does not know the length."""
    head, _, body = request.partition(b"\r\n\r\n")
    head = re.sub(rb"Content-Length: \d+", b"Transfer-Encoding: chunked", head)
    chunks = [b"%x\r\n%s\r\n" % (len(part), part) for part in (body[:9], body[9:]) if part]
    return b"".join([head, b"\r\n\r\n", *chunks, b"0\r\n\r\n"])


def test_requests_of_no_stated_length_are_served(market, dial):
    line, deal = dial(), market.pay(0)

    for request in (b"GET / HTTP/1.1\r\nHost: here\r\nContent-Length: 0\r\n\r\n", written(deal)):
        line.sendall(in_chunks(request))
        assert status(line) == 200
    assert market.audit() == {deal.key}


def test_too_long_a_body_is_refused_before_it_has_all_come(market, dial):
    stated, unstated = dial(), dial()

    stated.sendall(written(market.pay(0), length=3 * MEGABYTE))
    unstated.sendall(in_chunks(written(market.pay(0)) + bytes(3 * MEGABYTE))[:-1000])

    assert (status(stated), status(unstated)) == (413, 413)
    assert market.audit() == set()


def test_headers_without_end_are_cut_off(server, dial):
    line = dial()

    with pytest.raises(ConnectionError):
        line.sendall(b"GET / HTTP/1.1\r\n" + b"More: yes\r\n" * 2 * MEGABYTE)

    assert server.request("/").status == 200


def test_stalled_downloads_hold_up_no_one(transactional_db, server):
    folder = Path(server.environment["WAINSCOT_DATA_DIR"])
    largest = max(folder.glob("static/**/*.*"), key=lambda file: file.stat().st_size)
    path = f"/{largest.relative_to(folder).as_posix()}"
    assert server.request(path).status == 200
    with ExitStack() as lines:
        for _ in range(CROWD):
            line = lines.enter_context(socket.socket())
            line.settimeout(PATIENCE)
            # Small packets and a small window, so that the network's own buffers soon fill.
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
            line.connect(("127.0.0.1", server.port))
            line.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode() * 150)

        assert {server.request("/").status for _ in range(50)} == {200}
