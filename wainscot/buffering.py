"""Waiting for slow clients on the event loop, so that none of the few threads ever does.

Neither uvicorn nor a2wsgi limits a body's size or time. Without this, eight stalled uploads stop
every change, and a form that is cut off is acted on: see tests/faults/test_slow_clients.py.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, TypeAlias

from django.utils.translation import gettext as _

Message: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Message]]
Send: TypeAlias = Callable[[Message], Awaitable[None]]
Application: TypeAlias = Callable[[Message, Receive, Send], Awaitable[None]]

MEGABYTE = 1024 * 1024
MOST_HELD = 96 * MEGABYTE
GRACE_SECONDS = 30
SLOWEST_BYTES_A_SECOND = 8_000
# As much as uvicorn itself keeps for any connection, so up to this is not counted.
PIECE = 64 * 1024
_FRAMING = (b"content-length", b"transfer-encoding")


class Transfer:
    """A body on its way in or out. It has some grace, and earns more time as it moves."""

    def __init__(self, clock: asyncio.Timeout) -> None:
        self.clock = clock
        self.held = 0
        self.moved_at = asyncio.get_running_loop().time()

    def moved(self, size: int) -> None:
        self.moved_at = asyncio.get_running_loop().time()
        self.clock.reschedule((self.clock.when() or 0) + size / SLOWEST_BYTES_A_SECOND)

    def give_up(self) -> None:
        if not self.clock.expired():
            self.clock.reschedule(0)


class Reply:
    """What the application has said so far."""

    def __init__(self) -> None:
        self.start: Message = {}
        self.body = bytearray()
        self.is_whole = False

    def add(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.start = message
            return
        self.body += message.get("body", b"")
        # By its length if it can: a2wsgi takes another trip between threads to say that it ended.
        reached = len(self.body) == _stated_length(self.start)
        self.is_whole = reached or not message.get("more_body")


class Buffered:
    """The application is handed whole requests, and its replies are taken from it at once."""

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
        self._transfers: set[Transfer] = set()
        self._in_use = 0

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        reply = Reply()
        try:
            length, body = await self._take_in(scope, receive)
            headers = [header for header in scope["headers"] if header[0] not in _FRAMING]
            headers.append((b"content-length", b"%d" % length))
            await self._answer({**scope, "headers": headers}, body, reply, send)
        except ConnectionError:
            # Half a form could still be a valid one: 1 pip in place of 120.
            pass
        except TimeoutError:
            message = _("Not saved: that was too slow to arrive. Try again.")
            await _turn_away(send, 408, b"not-saved", message)
        except asyncio.CancelledError:
            # Uvicorn is stopping. It would log a traceback, and say nothing of what was saved.
            message = _("This may not have been saved: the server is stopping.")
            if not reply.is_whole:
                await _turn_away(send, 503, b"unknown", message)

    async def _take_in(self, scope: Message, receive: Receive) -> tuple[int, deque[bytes]]:
        """The body's length and its pieces. One that is too long has none: Django will refuse it.

        A proxy may state no length, even for a GET, as Caddy does when it was asked over HTTP/3.
        """
        body: deque[bytes] = deque()
        stated = _stated_length(scope)
        if stated == 0 or scope["method"] in ("GET", "HEAD"):
            return 0, body
        longest = PIECE if stated and stated <= PIECE else self.longest_body(scope["path"])
        if stated and stated > longest:
            return stated, body
        async with self._transfer() as transfer:
            while (message := await receive())["type"] == "http.request":
                body.append(message.get("body", b""))
                transfer.held += len(body[-1])
                transfer.moved(len(body[-1]))
                if transfer.held > longest:
                    return transfer.held, deque()
                if transfer.held > PIECE and not self._make_room(transfer):
                    raise TimeoutError
                if not message.get("more_body"):
                    return transfer.held, body
        raise ConnectionError

    async def _answer(self, scope: Message, body: deque[bytes], reply: Reply, send: Send) -> None:
        async def replay() -> Message:
            piece = body.popleft() if body else b""
            return {"type": "http.request", "body": piece, "more_body": bool(body)}

        async def collect(message: Message) -> None:
            if reply.is_whole:
                return
            reply.add(message)
            if reply.is_whole:
                # Uvicorn hangs up on a reply that is left unfinished.
                with suppress(TimeoutError):
                    await self._hand_out(reply.start, reply.body, send)

        with self._using(sum(map(len, body))):
            await self.application(scope, replay, collect)

    async def _hand_out(self, start: Message, reply: bytearray, send: Send) -> None:
        if len(reply) <= PIECE:
            await send(start)
            await send(_body(reply))
            return
        async with self._transfer() as transfer:
            transfer.held = len(reply)
            # It is already made, so it is sent even if it alone is over the limit.
            self._make_room(transfer)
            await send(start)
            for at in range(0, len(reply), PIECE):
                await send(_body(reply[at : at + PIECE], more=at + PIECE < len(reply)))
                transfer.moved(PIECE)

    def _make_room(self, needy: Transfer) -> bool:
        """Give up on whoever has kept still the longest, until everything fits. Does it?"""
        excess = self._in_use + sum(each.held for each in self._transfers) - self.most_held
        if excess > 0:
            others = [each for each in self._transfers - {needy} if each.held > PIECE]
            for stalled in sorted(others, key=lambda each: each.moved_at):
                self._transfers.remove(stalled)
                stalled.give_up()
                if (excess := excess - stalled.held) <= 0:
                    break
        return excess <= 0

    @asynccontextmanager
    async def _transfer(self) -> AsyncIterator[Transfer]:
        async with asyncio.timeout(self.grace) as clock:
            self._transfers.add(transfer := Transfer(clock))
            try:
                yield transfer
            finally:
                self._transfers.discard(transfer)

    @contextmanager
    def _using(self, size: int) -> Iterator[None]:
        """A whole body counts too, while it waits for a thread."""
        self._in_use += size
        try:
            yield
        finally:
            self._in_use -= size


def _stated_length(head: Message) -> int | None:
    return next((int(it) for name, it in head["headers"] if name == b"content-length"), None)


async def _turn_away(send: Send, status: int, outcome: bytes, message: str) -> None:
    headers = [
        (b"connection", b"close"),
        (b"content-type", b"text/plain; charset=utf-8"),
        (b"wainscot-outcome", outcome),
    ]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send(_body(message.encode()))


def _body(piece: bytes | bytearray, *, more: bool = False) -> Message:
    return {"type": "http.response.body", "body": bytes(piece), "more_body": more}
