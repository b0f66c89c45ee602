import asyncio
import errno
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest

from wainscot.buffering import MEGABYTE, PIECE, Buffered

LARGE = 4 * PIECE
LONGEST = {"/": LARGE, "/small": PIECE, "/file": 8 * MEGABYTE}


def buffered(application, **options):
    return Buffered(application, LONGEST.get, **options)


async def echo(scope, receive, send):
    """Answers with what it was sent, or with as many bytes as the scope asks for."""
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body", "body": bytes(scope["wanted"]), "more_body": True})
    while (message := await receive())["more_body"]:
        await send({**message, "type": "http.response.body"})
    await send({**message, "type": "http.response.body"})


async def measure(scope, receive, send):
    """Answers with the headers that it was given."""
    said = b" ".join(b"=".join(header) for header in scope["headers"])
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body", "body": said})


CHUNKED = [(b"transfer-encoding", b"chunked")]


class Client:
    """It sends these pieces and then nothing. Unless it `reads`, it takes only the headers."""

    def __init__(self, server, *pieces, length=None, reads=True, **scope):
        self.pieces, self.reads, self.heard = list(pieces), reads, []
        self.left = sum(map(len, pieces)) if length is None else length
        self.stalled = asyncio.Event()
        headers = [(b"content-length", b"%d" % self.left)]
        scope = {"method": "POST", "path": "/", "headers": headers, "wanted": 0, **scope}
        self.served = asyncio.create_task(server(scope, self.receive, self.send))

    async def receive(self):
        if not self.pieces:
            await self.stall()
        self.left -= len(piece := self.pieces.pop(0))
        return {"type": "http.request", "body": piece, "more_body": self.left > 0}

    async def send(self, message):
        if self.heard and not self.reads:
            await self.stall()
        self.heard.append(message)

    async def stall(self):
        self.stalled.set()
        await asyncio.Future()

    async def reply(self):
        await asyncio.wait_for(self.served, 20)
        return self.heard[0]["status"], b"".join(each["body"] for each in self.heard[1:])


@pytest.fixture
def run():
    """On a thread, since the browser tests may have left an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        yield lambda play: thread.submit(asyncio.run, play()).result()


@pytest.mark.parametrize("size", [0, 3, PIECE, PIECE + 1, LARGE, 2 * MEGABYTE + 1])
def test_a_body_goes_in_and_out_whole(run, size):
    body = (b"mouse" * size)[:size]

    async def play():
        return await Client(buffered(echo), body[:2], body[2:], path="/file").reply()

    assert run(play) == (200, body)


def test_a_body_that_stops_coming_is_refused(run):
    async def play():
        return await Client(buffered(echo, grace=0.01), b"amount=1", length=10).reply()

    assert run(play) == (408, b"Not saved: that was too slow to arrive. Try again.")


def test_a_repeat_that_stops_coming_may_have_been_saved_the_first_time(run):
    async def play():
        headers = [(b"wainscot-repeat", b"true")]
        return await Client(buffered(echo, grace=0.01), headers=headers).reply()

    assert run(play) == (408, b"This may not have been saved: that was too slow to arrive.")


def test_a_body_past_its_routes_limit_is_left_unread_for_django_to_refuse(run):
    async def play():
        client = Client(buffered(measure), b"unread", length=PIECE + 1, path="/small")
        return await client.reply(), client.pieces

    assert run(play) == ((200, b"content-length=%d" % (PIECE + 1)), [b"unread"])


def test_a_body_of_no_stated_length_is_measured(run):
    async def play():
        return await Client(buffered(measure), b"!", b"two", headers=CHUNKED).reply()

    assert run(play) == (200, b"content-length=4")


def test_a_body_of_no_stated_length_is_read_no_further_than_its_routes_limit(run):
    async def play():
        pieces = bytes(PIECE), b"!", b"unread"
        client = Client(buffered(measure), *pieces, headers=CHUNKED, path="/small")
        return await client.reply(), client.pieces

    assert run(play) == ((200, b"content-length=%d" % (PIECE + 1)), [b"unread"])


def test_a_get_is_answered_without_waiting_for_a_body(run):
    async def play():
        return await Client(buffered(measure), method="GET", headers=CHUNKED).reply()

    assert run(play) == (200, b"content-length=0")


def test_a_reply_that_is_not_read_is_given_up(run):
    async def play():
        return await Client(buffered(echo, grace=0.01), wanted=LARGE, reads=False).reply()

    assert run(play) == (200, b"")


def test_the_stillest_reader_makes_way_when_too_much_is_held(run):
    async def play():
        server, stalled = buffered(echo, most_held=2 * LARGE, grace=600), []
        for _ in range(2):
            stalled.append(Client(server, wanted=LARGE, reads=False))
            await stalled[-1].stalled.wait()
            await asyncio.sleep(0.02)

        assert await Client(server, wanted=LARGE).reply() == (200, bytes(LARGE))
        assert await stalled[0].reply() == (200, b"")
        assert not stalled[1].served.done()

    run(play)


def test_a_stalled_upload_makes_way_when_too_much_is_held(run):
    async def play():
        server = buffered(measure, most_held=LARGE, grace=600)
        stalled = Client(server, bytes(LARGE - 1), length=LARGE)
        await stalled.stalled.wait()

        assert (await Client(server, bytes(LARGE)).reply())[0] == 200
        assert (await stalled.reply())[0] == 408

    run(play)


@pytest.mark.parametrize(
    ("sent", "wanted", "outcome"), [(2 * MEGABYTE, 0, b"not-saved"), (1, 2 * MEGABYTE, b"unknown")]
)
def test_a_body_that_does_not_fit_on_the_disk_is_refused(run, sent, wanted, outcome):
    async def play():
        client = Client(buffered(echo), bytes(sent), wanted=wanted, path="/file")
        return await client.reply(), dict(client.heard[0]["headers"])

    with patch("tempfile.TemporaryFile", side_effect=OSError(errno.ENOSPC, "No space")):
        (status, words), headers = run(play)

    assert (status, headers[b"wainscot-outcome"]) == (503, outcome)
    assert b"cannot write to its disk" in words


def test_bodies_that_wait_for_a_thread_leave_room_only_for_small_ones(run):
    async def play():
        busy = asyncio.Event()

        async def stuck_on_the_first(scope, receive, send):
            if not busy.is_set():
                busy.set()
                await asyncio.Future()
            await echo(scope, receive, send)

        server = buffered(stuck_on_the_first, most_held=LARGE)
        waiting = Client(server, bytes(LARGE))
        await busy.wait()

        assert (await Client(server, bytes(LARGE)).reply())[0] == 408
        assert await Client(server, b"small").reply() == (200, b"small")
        waiting.served.cancel()

    run(play)
