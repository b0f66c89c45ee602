"""Waiting for slow clients on the event loop, so that none of the few threads ever does."""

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
# Above every route's own limit. Django refuses a longer body by its stated length, unread.
LONGEST_BODY = 32 * MEGABYTE
MOST_HELD = 96 * MEGABYTE
GRACE_SECONDS = 30
SLOWEST_BYTES_A_SECOND = 8_000
# As much as uvicorn itself keeps for any connection, so up to this is not counted.
PIECE = 64 * 1024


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


class Buffered:
    """The application is handed whole requests, and its replies are taken from it at once."""

    def __init__(
        self, application: Application, most_held: int = MOST_HELD, grace: float = GRACE_SECONDS
    ) -> None:
        self.application = application
        self.most_held = most_held
        self.grace = grace
        self._transfers: set[Transfer] = set()
        self._in_use = 0

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            body = await self._take_in(scope, receive)
        except ConnectionError:
            # Half a form could still be a valid one: 1 pip in place of 120.
            return
        except TimeoutError:
            headers = [(b"connection", b"close"), (b"content-type", b"text/plain; charset=utf-8")]
            await send({"type": "http.response.start", "status": 408, "headers": headers})
            await send(_body(_("Not saved: that was too slow to arrive. Try again.").encode()))
            return
        start, reply = await self._answer(scope, body)
        # Uvicorn hangs up on a reply that is left unfinished.
        with suppress(TimeoutError):
            await self._hand_out(start, reply, send)

    async def _take_in(self, scope: Message, receive: Receive) -> deque[bytes]:
        body: deque[bytes] = deque()
        length = next((int(it) for name, it in scope["headers"] if name == b"content-length"), 0)
        if not 0 < length <= LONGEST_BODY:
            return body
        async with self._transfer() as transfer:
            while (message := await receive())["type"] == "http.request":
                body.append(message.get("body", b""))
                transfer.held += len(body[-1])
                transfer.moved(len(body[-1]))
                if length > PIECE and not self._make_room(transfer):
                    raise TimeoutError
                if not message.get("more_body"):
                    return body
        raise ConnectionError

    async def _answer(self, scope: Message, body: deque[bytes]) -> tuple[Message, bytes]:
        said: list[Message] = []

        async def receive() -> Message:
            piece = body.popleft() if body else b""
            return {"type": "http.request", "body": piece, "more_body": bool(body)}

        async def send(message: Message) -> None:
            said.append(message)

        with self._using(sum(map(len, body))):
            await self.application(scope, receive, send)
        return said[0], b"".join(filter(None, (message.get("body") for message in said)))

    async def _hand_out(self, start: Message, reply: bytes, send: Send) -> None:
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


def _body(piece: bytes, *, more: bool = False) -> Message:
    return {"type": "http.response.body", "body": piece, "more_body": more}
