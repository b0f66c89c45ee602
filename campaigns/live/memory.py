"""Drawing again only what has changed.

Whatever a scene loads or draws is kept, with the queries that it ran and the rows that they gave.
It is used again only if those queries still give those rows. So no writer has to say what it
changed, and it makes no difference which process wrote.
"""

import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from cachetools import TLRUCache
from django.db import connection
from django.http import Http404

from campaigns.live.scene import CAMPAIGN, Args, Scene, T
from campaigns.live.snapshot import snapshot
from campaigns.models import Campaign
from campaigns.prepared import Prepared, Row, Rows, Statement

# Roughly, for all campaigns together. The one least lately used goes first.
MOST_BYTES = 150_000_000
# It bounds how long "3 days left" can lag. It varies, so that tables do not all expire at once.
LIFE_SECONDS = (600, 1200)

# A function and its arguments.
Recipe: TypeAlias = tuple[Any, ...]


@dataclass(slots=True)
class Kept:
    """A result, and what it was made from."""

    value: Any = None
    # The same object for as long as the value stays equal.
    edition: object = field(default_factory=object)
    reads: dict[Statement, Rows] = field(default_factory=dict)
    sources: dict[Recipe, object] = field(default_factory=dict)
    size: int = 0


class Memory:
    """One campaign's. Scenes take turns with it, so a reply and a push never draw a thing twice."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.expires = time.monotonic() + random.uniform(*LIFE_SECONDS)
        self.kept: dict[Recipe, Kept] = {}
        self.size = 0
        self._version: int | None = None
        self._answers: dict[Statement, Rows] = {}

    def answers_at(self, version: int) -> dict[Statement, Rows]:
        """Every change raises the version, so until then a query need not even be run."""
        if connection.in_atomic_block:
            # What is not committed may yet change, or be rolled back.
            return {}
        if version != self._version:
            self._version, self._answers = version, {}
        return self._answers

    def keep(self, recipe: Recipe, made: Kept) -> None:
        cells = sum(len(rows) * len(rows[0]) for rows in made.reads.values() if rows)
        made.size = 1000 + 60 * cells + (len(made.value) if isinstance(made.value, str) else 0)
        before = self.kept.get(recipe)
        self.size += made.size - (before.size if before else 0)
        if before and before.value == made.value:
            made.value, made.edition = before.value, before.edition
        self.kept[recipe] = made


class SharedScene(Scene):
    """What it loads outlives it, and must not be changed: not even by following a foreign key."""

    def __init__(self, campaign: Campaign, memory: Memory) -> None:
        super().__init__(campaign)
        self._memory = memory
        self._answers = memory.answers_at(campaign.version)
        self._checked: dict[Recipe, Kept] = {}
        # What is being made, innermost last. None while this scene runs a query of its own.
        self._making: list[Kept | None] = [None]

    def derived(self, work: Callable[[Scene, *Args], T], *args: *Args) -> T:
        recipe = (work, *args)
        kept = self._current(recipe)
        if making := self._making[-1]:
            making.sources[recipe] = kept.edition
        value: T = kept.value
        return value

    def rows(self, query: Prepared[Any], *values: object) -> Rows:
        statement = query.statement(*values)
        if making := self._making[-1]:
            making.reads[statement] = self._answer(statement)
            return making.reads[statement]
        with self._working_on(None):
            return statement.run()

    def note_query(self, execute: Callable[..., Any], sql: str, params: Any, *rest: Any) -> Any:
        """For `connection.execute_wrapper`. Only the caller sees its rows, so it is asked twice."""
        if making := self._making[-1]:
            statement = Statement(sql, tuple(params))
            making.reads[statement] = self._answer(statement)
        return execute(sql, params, *rest)

    def _current(self, recipe: Recipe) -> Kept:
        if recipe not in self._checked:
            kept = self._memory.kept.get(recipe)
            if kept is None or not self._stands(kept):
                work, *args = recipe
                with self._working_on(kept := Kept()):
                    kept.value = work(self, *args)
                self._memory.keep(recipe, kept)
            self._checked[recipe] = kept
        return self._checked[recipe]

    def _stands(self, kept: Kept) -> bool:
        """Sources go in the order in which they were used: an earlier one may rule out a later."""
        return all(self._answer(asked) == rows for asked, rows in kept.reads.items()) and all(
            self._current(recipe).edition is edition for recipe, edition in kept.sources.items()
        )

    def _answer(self, statement: Statement) -> Rows:
        if (rows := self._answers.get(statement)) is None:
            with self._working_on(None):
                rows = self._answers[statement] = statement.run()
        return rows

    @contextmanager
    def _working_on(self, kept: Kept | None) -> Iterator[None]:
        self._making.append(kept)
        try:
            yield
        finally:
            self._making.pop()


_memories: TLRUCache[Row, Memory] = TLRUCache(
    MOST_BYTES, ttu=lambda _key, memory, _now: memory.expires, getsizeof=lambda memory: memory.size
)
_memories_lock = threading.Lock()


@contextmanager
def showing(campaign_id: int) -> Iterator[Scene]:
    """The campaign as it is now, to be drawn and not changed."""
    with snapshot():
        found = CAMPAIGN.statement(campaign_id).run()
        if not found:
            raise Http404
        # Anything may show the campaign's name or settings, so a change to those starts afresh.
        key = found[0]._replace(version=None)
        with _memories_lock:
            memory = _memories.setdefault(key, Memory())
        with memory.lock:
            scene = SharedScene(CAMPAIGN.model(found[0]), memory)
            try:
                with connection.execute_wrapper(scene.note_query):
                    yield scene
            finally:
                _weigh(key, memory)


def _weigh(key: Row, memory: Memory) -> None:
    with _memories_lock, suppress(KeyError):
        if memory.size > MOST_BYTES:
            del _memories[key]
        else:
            _memories[key] = memory
