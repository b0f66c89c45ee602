"""What this process remembers of each campaign, so that it draws again only what has changed.

Nothing here is told what an action changed, nor by which process. It relies on one rule: whoever
writes to a campaign raises its version. `shared_scene` has the method.
"""

import random
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain
from typing import Any

from cachetools import TLRUCache
from django.db import connection, transaction
from django.http import Http404

from campaigns.live.shared_scene import Kept, Recipe, SharedState
from campaigns.live.snapshot import snapshot
from campaigns.models import Campaign
from campaigns.prepared import Row, tables_in
from campaigns.state import CAMPAIGN, Answers, CampaignState

# Roughly. When they are all too much, the campaign least lately used is forgotten.
MOST_BYTES = 160_000_000
MOST_BYTES_EACH = 16_000_000
# It bounds how long "3 days left" can lag. It varies, so that tables do not all expire at once.
LIFE_SECONDS = (600, 1200)
_WEIGH_EVERY_SECONDS = 60


class Memory:
    """One campaign's. Scenes take turns with it, so a reply and a push never draw a thing twice."""

    def __init__(self, settings: Row) -> None:
        self.settings = settings
        self.lock = threading.RLock()
        self.expires = time.monotonic() + random.uniform(*LIFE_SECONDS)
        self.kept: dict[Recipe, Kept] = {}
        # One value, so that a writer can read and replace it without the lock.
        self.latest: tuple[int, Answers] = (-1, {})
        self.size = 0
        self._weighed = (0, 0.0)

    def answers_at(self, version: int) -> Answers:
        known, answers = self.latest
        if known != version:
            self.learn(version, answers := {})
        return answers

    def learn(self, version: int, answers: Answers) -> None:
        self.latest = (version, answers)

    def weigh(self) -> bool:
        """Only now and then, as it takes a millisecond. Did it?"""
        count, due = self._weighed
        if count == len(self.kept) and time.monotonic() < due:
            return False
        self._weighed = (len(self.kept), time.monotonic() + _WEIGH_EVERY_SECONDS)
        rows = (row for kept in self.kept.values() for read in kept.reads.values() for row in read)
        values = (kept.value for kept in self.kept.values())
        # What is loaded takes about as much again as the rows that it came from.
        loaded = 2 * sum(map(sys.getsizeof, chain.from_iterable(rows)))
        self.size = loaded + sum(map(sys.getsizeof, values)) + 1000 * len(self.kept)
        return True


# By slug.
_memories: TLRUCache[str, Memory] = TLRUCache(
    MOST_BYTES, ttu=lambda _slug, memory, _now: memory.expires, getsizeof=lambda it: it.size
)
_memories_lock = threading.Lock()


@contextmanager
def showing(campaign_id: int) -> Iterator[SharedState]:
    """The campaign as it is now, to be drawn and not changed."""
    with snapshot():
        found = CAMPAIGN.statement(campaign_id).run()
        if not found:
            raise Http404
        campaign, memory = CAMPAIGN.model(found[0]), _memory_of(found[0])
        with memory.lock:
            # What is not committed may yet change, or be rolled back.
            answers = {} if connection.in_atomic_block else memory.answers_at(campaign.version)
            state = SharedState(campaign, answers, memory.kept)
            try:
                with connection.execute_wrapper(state.note_query):
                    yield state
            finally:
                _account_for(memory)


@contextmanager
def changing(campaign: Campaign) -> Iterator[CampaignState]:
    """A private scene, for one who has just locked the campaign and will raise its version.

    It reads only the database. Each write strikes out the remembered answers that came from its
    table, and the rest are handed on for drawing the next version.
    """
    with _memories_lock:
        memory = _memories.get(campaign.slug)
    version, known = memory.latest if memory else (-1, {})
    # Within a larger transaction, anything may have been written already.
    if memory is None or version != campaign.version or len(connection.atomic_blocks) > 1:
        yield CampaignState(campaign)
        return
    answers = known.copy()

    def strike_out(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if not sql.startswith(("SELECT", "(SELECT")):
            written = tables_in(sql)
            for statement in [it for it in answers if written & tables_in(it.sql)]:
                del answers[statement]
        return execute(sql, *rest)

    with connection.execute_wrapper(strike_out):
        yield CampaignState(campaign)
    transaction.on_commit(partial(memory.learn, campaign.version, answers))


def _memory_of(campaign: Row) -> Memory:
    # Anything may show the campaign's name or settings, so a change to those starts afresh.
    settings = campaign._replace(version=None)
    with _memories_lock:
        memory = _memories.get(campaign.slug)
        if memory is None or memory.settings != settings:
            memory = _memories[campaign.slug] = Memory(settings)
        return memory


def _account_for(memory: Memory) -> None:
    slug = memory.settings.slug
    if memory.weigh():
        # It may expire at any moment.
        with _memories_lock, suppress(KeyError):
            if _memories[slug] is memory:
                del _memories[slug]
                if memory.size <= MOST_BYTES_EACH:
                    _memories[slug] = memory
