"""A scene that reuses what earlier ones loaded and drew.

Each result is kept with the queries that it ran, the rows that they gave, and the other results
that it used. It stands for as long as those are all the same. When it is made again and comes out
equal, whatever was made from it still stands.

After a move, the query for the party's cards gives other rows, so `stored_party` is made again.
Each household's share of it is too, but only one differs. So only that household is read again,
and only its sheets are drawn.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from campaigns.models import Campaign
from campaigns.prepared import Prepared, Row, Rows, Statement
from campaigns.state import Answers, Args, CampaignState, T

# A function and its arguments.
Recipe: TypeAlias = tuple[Any, ...]


@dataclass(slots=True)
class Kept:
    """A result, and what it was made from."""

    value: Any = None
    # The same object for as long as the value stays equal.
    edition: object = field(default_factory=object)
    reads: Answers = field(default_factory=dict)
    sources: dict[Recipe, object] = field(default_factory=dict)


class SharedState(CampaignState):
    """What it loads outlives it, and must not be changed: not even by following a foreign key."""

    def __init__(self, campaign: Campaign, answers: Answers, kept: dict[Recipe, Kept]) -> None:
        super().__init__(campaign)
        self._answers = answers
        self._kept = kept
        self._checked: dict[Recipe, Kept] = {}
        self._asked_outside: Answers = {}
        # What is being made just now, and so depends on whatever is asked for.
        self._making: Kept | None = None

    def derived(self, work: Callable[[CampaignState, *Args], T], *args: *Args) -> T:
        recipe = (work, *args)
        kept = self._checked.get(recipe) or self._check(recipe)
        if self._making:
            self._making.sources[recipe] = kept.edition
        value: T = kept.value
        return value

    def rows(self, query: Prepared[Any], *values: object) -> Rows:
        statement = query.statement(*values)
        if not self._making:
            # A visitor can choose what is asked here, so it goes with this scene.
            if statement not in self._asked_outside:
                self._asked_outside[statement] = statement.run()
            return self._asked_outside[statement]
        rows = self._making.reads[statement] = self._answer(statement)
        return rows

    def note_query(self, execute: Callable[..., Any], sql: str, params: Any, *rest: Any) -> Any:
        """For `execute_wrapper`, which cannot see a query's rows: it is run again for those."""
        if self._making:
            statement = Statement(sql, tuple(params))
            self._making.reads[statement] = self._answer(statement)
        return execute(sql, params, *rest)

    def _check(self, recipe: Recipe) -> Kept:
        kept = before = self._kept.get(recipe)
        if kept is None or not self._stands(kept):
            work, *args = recipe
            kept = Kept()
            kept.value = self._on_behalf_of(kept, work, self, *args)
            if before and before.value == kept.value:
                kept.value, kept.edition = before.value, before.edition
        self._kept[recipe] = self._checked[recipe] = kept
        return kept

    def _stands(self, kept: Kept) -> bool:
        for statement, rows in kept.reads.items():
            answer = self._answer(statement, rows)
            if answer is not rows and answer != rows:
                return False
        # In the order in which they were used, since an earlier one may rule out a later.
        for recipe, edition in kept.sources.items():
            if (self._checked.get(recipe) or self._check(recipe)).edition is not edition:
                return False
        return True

    def _answer(self, statement: Statement, earlier: Rows = ()) -> Rows:
        if (rows := self._answers.get(statement)) is None:
            # A row that has not changed is kept once, however many results were made from it.
            known = {row: row for row in earlier}
            found = self._on_behalf_of(None, statement.run)
            rows = self._answers[statement] = tuple([known.get(r) or _interned(r) for r in found])
        return rows

    def _on_behalf_of(self, kept: Kept | None, work: Callable[..., T], *args: object) -> T:
        outer, self._making = self._making, kept
        try:
            return work(*args)
        finally:
            self._making = outer


def _interned(row: Row) -> Row:
    """Every table's torches are called the same."""
    cells = [sys.intern(it) if type(it) is str and len(it) < 40 else it for it in row]
    return tuple.__new__(type(row), cells)
