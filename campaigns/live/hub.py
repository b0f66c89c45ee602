"""This process's broadcasters, and the bridge from other threads to their event loop."""

import asyncio
from collections.abc import Callable

from campaigns.live import relay
from campaigns.live.broadcaster import Broadcaster, Watcher
from campaigns.live.presence import Presence
from campaigns.state import CampaignState


class Hub:
    def __init__(self) -> None:
        self._broadcasters: dict[int, Broadcaster] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop: asyncio.AbstractEventLoop | None = None

    def start(self) -> None:
        """Before any page is open, since the relay also sees the pool through an outage."""
        relay.listen(self)

    def enter(self, campaign_id: int, watcher: Watcher) -> Broadcaster:
        self._loop = asyncio.get_running_loop()
        if campaign_id not in self._broadcasters:
            self._broadcasters[campaign_id] = Broadcaster(campaign_id)
            task = asyncio.create_task(self._run(self._broadcasters[campaign_id]))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._broadcasters[campaign_id].enter(watcher)
        return self._broadcasters[campaign_id]

    def watched(self) -> list[int]:
        return list(self._broadcasters)

    def changed(self, campaign_id: int, version: int) -> None:
        self._tell(campaign_id, lambda broadcaster: broadcaster.changed(version))

    def lend(self, state: CampaignState) -> None:
        """What a reply was drawn from, for the push that follows it. The caller is done with it."""
        if broadcaster := self._broadcasters.get(state.campaign.pk):
            broadcaster.lent = state

    def heard_presence(self, campaign_id: int, presence: Presence) -> None:
        self._tell(campaign_id, lambda broadcaster: broadcaster.heard_presence(presence))

    def began_listening(self) -> None:
        for campaign_id in self.watched():
            self._tell(campaign_id, Broadcaster.ask_who_is_there)

    async def _run(self, broadcaster: Broadcaster) -> None:
        try:
            await broadcaster.run()
        finally:
            del self._broadcasters[broadcaster.campaign_id]

    def _tell(self, campaign_id: int, news: Callable[[Broadcaster], None]) -> None:
        broadcaster = self._broadcasters.get(campaign_id)
        if broadcaster and self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(news, broadcaster)


hub = Hub()
