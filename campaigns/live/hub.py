"""This process's rooms, and the bridge from other threads to their event loop."""

import asyncio
from collections.abc import Callable

from campaigns.live import relay
from campaigns.live.presence import Presence
from campaigns.live.room import Room, Watcher


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[int, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop: asyncio.AbstractEventLoop | None = None

    def start(self) -> None:
        """Before any page is open, since the relay also sees the pool through an outage."""
        relay.listen(self)

    def enter(self, campaign_id: int, watcher: Watcher) -> Room:
        self._loop = asyncio.get_running_loop()
        if campaign_id not in self._rooms:
            self._rooms[campaign_id] = Room(campaign_id)
            task = asyncio.create_task(self._host(self._rooms[campaign_id]))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._rooms[campaign_id].enter(watcher)
        return self._rooms[campaign_id]

    def watched(self) -> list[int]:
        return list(self._rooms)

    def changed(self, campaign_id: int, version: int) -> None:
        self._tell(campaign_id, lambda room: room.changed(version))

    def heard_presence(self, campaign_id: int, presence: Presence) -> None:
        self._tell(campaign_id, lambda room: room.heard_presence(presence))

    def began_listening(self) -> None:
        for campaign_id in self.watched():
            self._tell(campaign_id, Room.ask_who_is_there)

    async def _host(self, room: Room) -> None:
        try:
            await room.run()
        finally:
            del self._rooms[room.campaign_id]

    def _tell(self, campaign_id: int, news: Callable[[Room], None]) -> None:
        room = self._rooms.get(campaign_id)
        if room and self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(news, room)


hub = Hub()
