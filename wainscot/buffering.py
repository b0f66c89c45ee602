"""Buffers whole requests and replies on the event loop, so that no thread waits for a slow client.

Neither uvicorn nor a2wsgi limits a body's size or time. Without this, eight stalled uploads stop
every change, and a form that is cut off is acted on: see tests/faults/test_slow_clients.py.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import Any, TypeAlias

from django.utils.translation import gettext as _

logger = logging.getLogger(__name__)

Message: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Message]]
Send: TypeAlias = Callable[[Message], Awaitable[None]]
Application: TypeAlias = Callable[[Message, Receive, Send], Awaitable[None]]

MEGABYTE = 1024 * 1024
MOST_HELD = 600 * MEGABYTE
# This many bodies may each take a megabyte of memory. The rest goes to temporary files.
MOST_IN_MEMORY = 64
GRACE_SECONDS = 30
SLOWEST_BYTES_A_SECOND = 8_000
# Uvicorn itself buffers this much for any connection, so smaller bodies are not counted.
PIECE = 64 * 1024
_FRAMING = (b"content-length", b"transfer-encoding")


class Body:
    """The body of a request or a reply. It is written whole, and then read once."""

    def __init__(self, in_memory: int) -> None:
        self.file = SpooledTemporaryFile(in_memory)  # noqa: SIM115
        self.size = 0
        # These two are set while it waits for its client.
        self.deadline: asyncio.Timeout | None = None
        self.moved_at = 0.0

    def add(self, message: Message) -> None:
        self.size += self.file.write(message.get("body", b""))
        self.file.flush()

    def pieces(self, kind: str, size: int) -> Iterator[Message]:
        self.file.seek(0)
        for at in range(0, self.size or 1, size):
            yield {"type": kind, "body": self.file.read(size), "more_body": at + size < self.size}

    @asynccontextmanager
    async def in_transit(self, grace: float) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(grace) as self.deadline:
                self.moved(0)
                yield
        finally:
            self.deadline = None

    def moved(self, size: int) -> None:
        """Extend the deadline in proportion to the bytes that were transferred."""
        self.moved_at = asyncio.get_running_loop().time()
        if self.deadline and not self.deadline.expired():
            self.deadline.reschedule((self.deadline.when() or 0) + size / SLOWEST_BYTES_A_SECOND)

    def give_up(self) -> None:
        if self.deadline and not self.deadline.expired():
            self.deadline.reschedule(0)
        self.deadline = None


class Buffered:
    """ASGI middleware that hands the application whole requests, and takes its replies at once."""

    def __init__(
        self,
        application: Application,
        longest_body: Callable[[str], int],
        most_held: int = MOST_HELD,
        grace: float = GRACE_SECONDS,
    ) -> None:
        """`longest_body` gives the limit for a path, which is never less than a `PIECE`."""
        self.application = application
        self.longest_body = longest_body
        self.most_held = most_held
        self.grace = grace
        self._bodies: set[Body] = set()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        # A page repeats a request that got no answer, and that first try may have gone through.
        first_try = all(name != b"wainscot-repeat" for name, _value in scope["headers"])
        with self._body() as body:
            try:
                length = await self._receive(scope, receive, body)
            except ConnectionError:
                # Half a form could still be a valid one: 1 pip in place of 120.
                return
            except TimeoutError:
                await _refuse(send, 408, _("that was too slow to arrive"), certain=first_try)
            except OSError:
                logger.exception("A request could not be kept in a temporary file.")
                await _refuse(
                    send, 503, _("the server cannot write to its disk"), certain=first_try
                )
            except asyncio.CancelledError:
                await _refuse(send, 503, _("the server is stopping"), certain=first_try)
            else:
                headers = [header for header in scope["headers"] if header[0] not in _FRAMING]
                headers.append((b"content-length", b"%d" % length))
                await self._answer({**scope, "headers": headers}, body, send)

    async def _receive(self, scope: Message, receive: Receive, body: Body) -> int:
        """Read the body, and return its length. Past the route's limit it stops: Django refuses it.

        A proxy may state no length, even for a GET, as Caddy does when it was asked over HTTP/3.
        """
        stated = _stated_length(scope)
        if stated == 0 or scope["method"] in ("GET", "HEAD"):
            return 0
        longest = PIECE if stated and stated <= PIECE else self.longest_body(scope["path"])
        if stated and stated > longest:
            return stated
        async with body.in_transit(self.grace):
            while (message := await receive())["type"] == "http.request":
                body.add(message)
                body.moved(len(message.get("body", b"")))
                if body.size > PIECE and not self._make_room(body):
                    raise TimeoutError
                if body.size > longest or not message.get("more_body"):
                    return body.size
        raise ConnectionError

    async def _answer(self, scope: Message, body: Body, send: Send) -> None:
        pieces = body.pieces("http.request", 4 * PIECE)
        start: Message = {}
        answered = False

        async def replay() -> Message:
            return next(pieces, {"type": "http.disconnect"})

        async def collect(message: Message) -> None:
            """This must never raise, or a2wsgi's thread would wait for ever."""
            nonlocal answered
            if not start:
                start.update(message)
                return
            if answered:
                return
            try:
                reply.add(message)
            except OSError:
                answered = True
                logger.exception("A reply could not be kept in a temporary file.")
                await _refuse(send, 503, _("the server cannot write to its disk"), certain=False)
                return
            # Go by the stated length if there is one: a2wsgi's last message costs a thread hop.
            if answered := reply.size == _stated_length(start) or not message.get("more_body"):
                await self._send(start, reply, send)

        with self._body() as reply:
            try:
                await self.application(scope, replay, collect)
            except asyncio.CancelledError:
                # Uvicorn is stopping. It would log a traceback, and say nothing of what was saved.
                if not answered:
                    await _refuse(send, 503, _("the server is stopping"), certain=False)

    async def _send(self, start: Message, reply: Body, send: Send) -> None:
        if reply.size > PIECE:
            # The reply exists already, so it is sent even if it alone is over the limit.
            self._make_room(reply)
        # Uvicorn hangs up on a reply that is left unfinished.
        with suppress(TimeoutError):
            async with reply.in_transit(self.grace):
                await send(start)
                for piece in reply.pieces("http.response.body", PIECE):
                    await send(piece)
                    if piece["more_body"]:
                        reply.moved(PIECE)

    def _make_room(self, wanting_room: Body) -> bool:
        """Drop the longest stalled transfers until the rest fit. Returns whether they do."""
        large = [each for each in self._bodies if each.size > PIECE]
        excess = sum(each.size for each in large) - self.most_held
        for stalled in sorted(large, key=lambda each: each.moved_at):
            if excess > 0 and stalled.deadline and stalled is not wanting_room:
                self._bodies.remove(stalled)
                stalled.give_up()
                excess -= stalled.size
        return excess <= 0

    @contextmanager
    def _body(self) -> Iterator[Body]:
        body = Body(MEGABYTE if len(self._bodies) < MOST_IN_MEMORY else PIECE)
        self._bodies.add(body)
        try:
            yield body
        finally:
            self._bodies.discard(body)
            # Closing tries again to write what a full disk refused.
            with suppress(OSError):
                body.file.close()


def _stated_length(head: Message) -> int | None:
    return next((int(it) for name, it in head["headers"] if name == b"content-length"), None)


async def _refuse(send: Send, status: int, cause: str, *, certain: bool) -> None:
    if certain:
        outcome, words = b"not-saved", _("Not saved: %(cause)s. Try again.")
    else:
        outcome, words = b"unknown", _("This may not have been saved: %(cause)s.")
    headers = [
        (b"connection", b"close"),
        (b"content-type", b"text/plain; charset=utf-8"),
        (b"wainscot-outcome", outcome),
    ]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": (words % {"cause": cause}).encode()})
