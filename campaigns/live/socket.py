"""The socket. It only pushes: every change comes as a POST."""

import asyncio
import logging
from contextlib import ExitStack, suppress
from typing import Any
from urllib.parse import parse_qsl

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.urls import path, re_path

from campaigns.access import find_seat, known_browser
from campaigns.cookies import session_in
from campaigns.limits.rates import network_of
from campaigns.live import crowding
from campaigns.live.broadcaster import Watcher, in_thread
from campaigns.live.hub import hub
from campaigns.live.updates import Watch
from campaigns.models import Seat

logger = logging.getLogger(__name__)

CROWDED = 4429
# How long a page may take to say what it shows, or to make room for one more message.
PATIENCE_SECONDS = 10


class TableSocket(AsyncWebsocketConsumer):
    seat: Seat | None = None
    watcher: Watcher | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Uvicorn reports no disconnection while a page leaves its buffer full, so `disconnect`
        # might never be called. Running out of patience ends the socket and gives up its place.
        with ExitStack() as self.held, suppress(TimeoutError):
            async with asyncio.timeout(None) as self.patience:
                await super().__call__(scope, receive, send)

    async def connect(self) -> None:
        scope: Any = self.scope
        slug = scope["url_route"]["kwargs"].get("slug")
        self.browser = known_browser(session_in(scope["cookies"]))
        seat = None
        if slug and self.browser and _from_our_own_page(dict(scope["headers"])):
            seat = await in_thread(find_seat, self.browser, campaign__slug=slug)
        if seat is None:
            await self.close()
            return
        await self.accept()
        address = network_of(scope["client"][0] if scope.get("client") else "")
        try:
            self.held.enter_context(crowding.place_for(seat, address))
        except crowding.Crowded as crowded:
            # Only a socket that was accepted can tell its page why it is closed.
            await self.close(CROWDED, crowded.where)
            return
        self.seat = seat
        self._end_in(PATIENCE_SECONDS)
        self._watch(scope["query_string"].decode("latin-1"))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """A page repeats its query as its first word, because some proxies strip it."""
        self._watch(text_data or "")

    def _watch(self, query: str) -> None:
        asked = dict(parse_qsl(query, keep_blank_values=True))
        if self.seat is None or self.watcher or "regions" not in asked:
            return
        self._end_in(None)
        watch = Watch.parse(asked["regions"], asked.get("since", ""))
        self.watcher = Watcher(self.browser, self.seat.pk, watch)
        broadcaster = hub.enter(self.seat.campaign_id, self.watcher)
        self.held.callback(broadcaster.leave, self.watcher)
        self.held.callback(asyncio.create_task(self._send_outbox(self.watcher)).cancel)

    async def _send_outbox(self, watcher: Watcher) -> None:
        try:
            while (message := await watcher.outbox.get()) is not None:
                self._end_in(PATIENCE_SECONDS)
                await self.send(message)
                self._end_in(None)
            self._end_in(PATIENCE_SECONDS)
            await self.close()
        except (OSError, RuntimeError):
            # Uvicorn raises the second if it has itself begun to close the socket.
            logger.debug("A page left in the middle of a push.")
            self._end_in(0)

    def _end_in(self, seconds: float | None) -> None:
        now = asyncio.get_running_loop().time()
        if not self.patience.expired():
            self.patience.reschedule(None if seconds is None else now + seconds)


def _from_our_own_page(headers: dict[bytes, bytes]) -> bool:
    """Channels' own check would admit any origin while any host is allowed."""
    origin = headers.get(b"origin", b"").decode("latin-1")
    host = headers.get(b"host", b"").decode("latin-1")
    return bool(origin) and origin in (f"http://{host}", f"https://{host}", settings.WAINSCOT_URL)


_socket: Any = TableSocket.as_asgi()
# Any other path reaches the same socket with no campaign, and is turned away quietly.
_routes: Any = [path("c/<slug:slug>/socket", _socket), re_path("", _socket)]
application = CookieMiddleware(URLRouter(_routes))
