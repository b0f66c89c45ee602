"""One open page, doing what its scripts would."""

import asyncio
import secrets
from bisect import bisect_left
from contextlib import suppress
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlencode

from websockets import ConnectionClosed, Origin, WebSocketException
from websockets.asyncio.client import connect

from benchmarks.client import reading
from benchmarks.client.browser import PATIENCE, Browser
from benchmarks.failure import Failure
from benchmarks.plans import Move, Visit


class Sighting(NamedTuple):
    """When a screen first had a version of the campaign."""

    version: int
    at: float


class Screen:
    def __init__(self, port: int, visit: Visit) -> None:
        self.browser = Browser(port, visit.cookies)
        self.path = visit.path
        self._sightings: list[Sighting] = []
        self._news = asyncio.Event()
        self._queue = asyncio.Lock()
        self._listener: asyncio.Task[None] | None = None

    @property
    def version(self) -> int:
        return self._sightings[-1].version

    @property
    def is_live(self) -> bool:
        return self._listener is not None and not self._listener.done()

    async def open(self) -> None:
        page = (await self.browser.get(self.path)).text
        self._regions, self._csrf = reading.regions(page), reading.csrf_token(page)
        self._sightings = [Sighting(int(reading.body_data(page, "version")), perf_counter())]
        watch = urlencode({"regions": self._regions, "since": self.version})
        try:
            self._socket = await connect(
                f"ws://{self.browser.host}{reading.body_data(page, 'socket')}?{watch}",
                origin=Origin(self.browser.origin),
                additional_headers={"Cookie": self.browser.cookie},
                compression="deflate",
                open_timeout=PATIENCE,
                ping_interval=None,
                max_size=None,
                proxy=None,
            )
            # A page calls itself live at the server's first word.
            self._hear(await asyncio.wait_for(self._socket.recv(decode=True), PATIENCE))
        except (OSError, WebSocketException) as error:
            raise Failure(f"A socket did not open: {error!r}") from error
        self._listener = asyncio.create_task(self._listen())

    async def close(self) -> None:
        self.browser.close()
        if self._listener:
            await self._socket.close()
            await self._listener

    async def load(self) -> tuple[str, float]:
        """Fetch the page again. Returns its HTML, and how long that took."""
        known, began = self.version, perf_counter()
        response = await self.browser.get(self.path)
        if int(reading.body_data(page := response.text, "version")) < known:
            raise Failure(f"{self.path} is older than an update that it was sent.")
        return page, response.arrived - began

    async def make(self, move: Move) -> Sighting:
        """Post a move, and return the answer's version and time. A page sends one at a time."""
        async with self._queue:
            since = self.version
            headers = {
                "HX-Request": "true",
                "X-CSRFToken": self._csrf,
                "Wainscot-Regions": self._regions,
                "Wainscot-Since": str(since),
            }
            form = move.form | {"action_key": secrets.token_hex(16)}
            reply = await self.browser.post(move.path, form, headers)
            version = reading.update_version(reply.text)
            if "wainscot-saved" not in dict(reply.headers) or version is None or version <= since:
                raise Failure(f"POST {move.path} was answered, but saved nothing.")
            answer = Sighting(version, reply.arrived)
            self._see(answer)
            return answer

    async def reached(self, version: int) -> float:
        """When it first had this version or a later one, by a push or by its own answer."""
        try:
            async with asyncio.timeout(PATIENCE):
                while self.version < version:
                    if not self.is_live:
                        raise Failure("A socket closed.")
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError as error:
            raise Failure(f"A screen had no update within {PATIENCE} s.") from error
        return self._sightings[bisect_left(self._sightings, version, key=lambda s: s.version)].at

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                self._hear(await self._socket.recv(decode=True))
        self._news.set()

    def _hear(self, message: str) -> None:
        if (version := reading.update_version(message)) is not None:
            self._see(Sighting(version, perf_counter()))

    def _see(self, sighting: Sighting) -> None:
        if sighting.version > self.version:
            self._sightings.append(sighting)
            self._news.set()
