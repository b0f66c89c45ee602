"""The socket. It only pushes: every change comes as a POST."""

import asyncio
import logging
from contextlib import ExitStack
from typing import Any
from urllib.parse import parse_qsl

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from channels.sessions import SessionMiddlewareStack
from django.conf import settings
from django.urls import path, re_path

from campaigns.access import find_seat, known_browser
from campaigns.limits.visitors import household
from campaigns.live import crowding
from campaigns.live.hub import hub
from campaigns.live.room import Room, Watcher, in_thread
from campaigns.live.updates import Watch

logger = logging.getLogger(__name__)

CROWDED = 4429


class TableSocket(AsyncWebsocketConsumer):
    room: Room | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Its place is given up however it ends, which `disconnect` would not promise.
        with ExitStack() as self.place:
            await super().__call__(scope, receive, send)

    async def connect(self) -> None:
        scope: Any = self.scope
        slug = scope["url_route"]["kwargs"].get("slug")
        browser = known_browser(scope["session"])
        seat = None
        if slug and browser and _from_our_own_page(dict(scope["headers"])):
            seat = await in_thread(find_seat, browser, campaign__slug=slug)
        if seat is None:
            await self.close()
            return
        query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
        watch = Watch.parse(query.get("regions", ""), query.get("since", ""))
        await self.accept()
        address = household(scope["client"][0] if scope.get("client") else "")
        try:
            self.place.enter_context(crowding.place_for(seat, address))
        except crowding.Crowded as crowded:
            # Only a socket that was accepted can tell its page why it is closed.
            await self.close(CROWDED, crowded.where)
            return
        self.watcher = Watcher(browser, seat.pk, watch)
        self.room = hub.enter(seat.campaign_id, self.watcher)
        self.sender = asyncio.create_task(self._send_outbox())

    async def disconnect(self, code: int) -> None:
        if self.room:
            self.room.leave(self.watcher)
            self.sender.cancel()

    async def _send_outbox(self) -> None:
        try:
            while (message := await self.watcher.outbox.get()) is not None:
                await self.send(message)
            await self.close()
        except (OSError, RuntimeError):
            # Uvicorn raises the second if it has itself begun to close the socket.
            logger.debug("A page left in the middle of a push.")


def _from_our_own_page(headers: dict[bytes, bytes]) -> bool:
    """Channels' own check would admit any origin while any host is allowed."""
    origin = headers.get(b"origin", b"").decode("latin-1")
    host = headers.get(b"host", b"").decode("latin-1")
    return bool(origin) and origin in (f"http://{host}", f"https://{host}", settings.WAINSCOT_URL)


_socket: Any = TableSocket.as_asgi()
# Any other path reaches the same socket with no campaign, and is turned away quietly.
_routes: Any = [path("c/<slug:slug>/socket", _socket), re_path("", _socket)]
application = SessionMiddlewareStack(URLRouter(_routes))
