"""How large a request may be, and taking it in before it is given a thread."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeAlias

from django.conf import settings
from django.urls import Resolver404, resolve

from exchange.archives.importing import MOST_UPLOADED
from exchange.characters.reading import MOST_BYTES
from exchange.files import MEGABYTE
from sheets.portraits import MOST_MEGABYTES

Message: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Message]]
Application: TypeAlias = Callable[[Any, Any, Any], Awaitable[None]]

# By the name of the route.
LARGEST_FILES = {
    "import-campaign": MOST_UPLOADED,
    "import": MOST_BYTES,
    "upload-picture": MOST_MEGABYTES * MEGABYTE,
}
# An action is smaller than this, and so is what a form sends along with a file.
SMALL = 64 * 1024
MOST_IN_TRANSIT = 250 * MEGABYTE
MOST_SECONDS = 600
# Marks the scope of a request whose body there was no room for.
NO_ROOM = "wainscot.no_room"


def largest_at(path: str) -> int:
    try:
        name = resolve(path).url_name
    except Resolver404:
        name = None
    return LARGEST_FILES.get(name or "", settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def is_too_large(size: int, path: str) -> bool:
    return size > SMALL and size > largest_at(path) + SMALL


class WholeBodies:
    """So a slow sender holds no thread, and a chunked body gets the length that WSGI needs.

    It stops reading what will be refused, and leaves the words to `BodyLimits`.
    """

    def __init__(self, application: Application) -> None:
        self.application = application
        self._in_transit: dict[IO[bytes], int] = {}

    async def __call__(self, scope: Any, receive: Receive, send: Any) -> None:
        stated = dict(scope["headers"]).get(b"content-length", b"")
        if stated.isdigit() and is_too_large(int(stated), scope["path"]):
            await self.application(scope, receive, send)
            return
        with SpooledTemporaryFile(SMALL, buffering=0) as body:
            try:
                async with asyncio.timeout(MOST_SECONDS):
                    scope = await self._take_in(scope, receive, body)
            except (TimeoutError, ConnectionAbortedError):
                await send({"type": "http.response.start", "status": 408, "headers": []})
                await send({"type": "http.response.body"})
            else:
                await self.application(scope, _replay(body), send)
            finally:
                self._in_transit.pop(body, None)

    async def _take_in(self, scope: Any, receive: Receive, body: IO[bytes]) -> Any:
        size, more = 0, True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionAbortedError
            chunk, more = message.get("body", b""), message.get("more_body", False)
            size += len(chunk)
            if is_too_large(size, scope["path"]):
                break
            self._in_transit[body] = size
            if size <= SMALL or sum(self._in_transit.values()) <= MOST_IN_TRANSIT:
                with suppress(OSError):
                    body.write(chunk)
            # Too much is on its way, or the disk is full.
            if body.tell() < size:
                return scope | {NO_ROOM: True}
        framing = (b"content-length", b"transfer-encoding")
        headers = [header for header in scope["headers"] if header[0] not in framing]
        return scope | {"headers": [*headers, (b"content-length", b"%d" % size)]}


def _replay(body: IO[bytes]) -> Receive:
    size = body.tell()
    body.seek(0)

    async def receive() -> Message:
        return {"type": "http.request", "body": body.read(SMALL), "more_body": body.tell() < size}

    return receive
