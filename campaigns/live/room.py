"""The open pages of one campaign in this process."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar

from channels.db import database_sync_to_async

from campaigns.live.presence import REPEAT_SECONDS, Elsewhere
from campaigns.live.regions import Scene
from campaigns.live.relay import announce_presence
from campaigns.live.updates import Watch, compose
from campaigns.models import Campaign, Device
from campaigns.tokens import new_slug

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

PROCESS = new_slug()
MOST_UNREAD = 32

_threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="push")


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Use the database from a few shared threads, so that no socket holds a connection."""
    call = database_sync_to_async(work, thread_sensitive=False, executor=_threads)
    return await call(*args, **kwargs)


@dataclass(eq=False)
class Watcher:
    """One socket. None in its outbox tells it to hang up."""

    browser: str
    seat_id: int
    watch: Watch
    outbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)

    def send(self, message: str | None) -> None:
        # A page that stops reading is dropped. It catches up when it reconnects.
        if self.outbox.qsize() <= MOST_UNREAD:
            self.outbox.put_nowait(message if self.outbox.qsize() < MOST_UNREAD else None)


class Room:
    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.watchers: set[Watcher] = set()
        self._version = -1
        self._behind: set[Watcher] = set()
        self._elsewhere = Elsewhere()
        self._must_announce = False
        self._stirred = asyncio.Event()

    def enter(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        self._behind.add(watcher)
        self._company_changed()

    def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self._company_changed()

    def changed(self, version: int) -> None:
        if version > self._version:
            self._version = version
            self._behind |= self.watchers
            self._stirred.set()

    def heard_presence(self, process: str, seats: list[int]) -> None:
        if process == PROCESS:
            return
        if self._elsewhere.hear(process, seats):
            self._company_changed()
        else:
            self._show_presence()

    async def run(self) -> None:
        """Push until the last page leaves. Changes that come during a push merge into the next."""
        repeat = asyncio.create_task(self._repeat_presence())
        while self.watchers or self._must_announce:
            await self._stirred.wait()
            self._stirred.clear()
            try:
                await self._push()
            except Exception:
                logger.exception("A live update failed. Its pages will reconnect.")
                for watcher in self.watchers:
                    watcher.send(None)
        repeat.cancel()

    async def _push(self) -> None:
        behind, self._behind = self._behind & self.watchers, set()
        announce, self._must_announce = self._must_announce, False
        if behind:
            for watcher, message in (await in_thread(self._compose, behind)).items():
                watcher.send(message)
        if announce:
            self._show_presence()
            await in_thread(announce_presence, self.campaign_id, PROCESS, sorted(self._seats()))

    def _compose(self, watchers: set[Watcher]) -> dict[Watcher, str | None]:
        """Each seat is checked again, so that a removal takes effect at once."""
        messages: dict[Watcher, str | None] = dict.fromkeys(watchers)
        with suppress(Campaign.DoesNotExist):
            scene = Scene(Campaign.objects.get(pk=self.campaign_id, deleted_at=None))
            devices = Device.objects.filter(campaign=self.campaign_id).select_related("seat")
            seats = {(device.browser, device.seat_id): device.seat for device in devices}
            for watcher in watchers:
                if seat := seats.get((watcher.browser, watcher.seat_id)):
                    messages[watcher] = compose(scene, seat, watcher.watch)
        return messages

    def _seats(self) -> set[int]:
        return {watcher.seat_id for watcher in self.watchers}

    def _company_changed(self) -> None:
        self._must_announce = True
        self._stirred.set()

    def _show_presence(self) -> None:
        seats = " ".join(map(str, sorted(self._seats() | self._elsewhere.seats())))
        for watcher in self.watchers:
            watcher.send(f'<hx-presence data-seats="{seats}"></hx-presence>')

    async def _repeat_presence(self) -> None:
        # This is also the heartbeat by which a page knows that its socket is alive.
        while True:
            await asyncio.sleep(REPEAT_SECONDS)
            self._company_changed()
