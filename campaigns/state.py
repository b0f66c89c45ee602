"""A campaign at one moment, with whatever has been loaded for it so far."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, TypeVarTuple

from django.db import connection
from django.http import Http404
from django.utils.functional import cached_property

from campaigns import sql
from campaigns.models import Campaign, Seat

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Not `atomic`, which on SQLite would take the write lock.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}
_in_snapshot = ContextVar("in_snapshot", default=False)


class CampaignState:
    """It lasts for one action, one page or one push, so that nothing is loaded twice in it."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._results: dict[Hashable, Any] = {}

    def once(self, load: Callable[[Campaign], T]) -> T:
        """What `load` gives for the campaign. It is called only the first time."""
        return self.derived(_load, load)

    def derived(self, work: Callable[["CampaignState", *Args], T], *args: *Args) -> T:
        """As `once`, for work that builds on other things in this state."""
        key = (work, *args)
        if key not in self._results:
            self._results[key] = work(self, *args)
        result: T = self._results[key]
        return result

    @cached_property
    def all_seats(self) -> dict[int, Seat]:
        """By id. Removed ones too, since they may still own characters."""
        query = "SELECT * FROM campaigns_seat WHERE campaign_id = %s ORDER BY id"
        return {seat.pk: seat for seat in Seat.objects.raw(query, [self.campaign.pk])}

    @property
    def seats(self) -> list[Seat]:
        return [seat for seat in self.all_seats.values() if not seat.removed_at]

    def seat(self, pk: int) -> Seat:
        """As it is at this moment, which may be later than when the request found it."""
        seat = self.all_seats.get(pk)
        if seat is None or seat.removed_at:
            raise Http404
        seat.campaign = self.campaign
        return seat


def _load(state: CampaignState, load: Callable[[Campaign], T]) -> T:
    return load(state.campaign)


def read_campaign(pk: int, *, for_update: bool = False) -> Campaign:
    """A 404 if it has gone for good."""
    # On SQLite, a transaction that writes has already locked the whole database.
    lock = "FOR NO KEY UPDATE" if for_update and connection.vendor == "postgresql" else ""
    campaign = sql.first(Campaign, f"SELECT * FROM campaigns_campaign WHERE id = %s {lock}", pk)
    if campaign is None:
        raise Http404
    return campaign


@contextmanager
def current_state(campaign_id: int, loaded: CampaignState | None = None) -> Iterator[CampaignState]:
    """The campaign as it is now, to be drawn and not changed.

    That is the `loaded` state, from earlier in the same move, if nothing has happened since.
    """
    with snapshot():
        now = read_campaign(campaign_id)
        state = loaded or CampaignState(now)
        # After a restore, the same version can come round again with other stamps.
        is_current = (state.campaign.version, state.campaign.stamps) == (now.version, now.stamps)
        yield state if is_current else CampaignState(now)


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query in here sees the same moment, whatever is committed meanwhile. Write nothing."""
    if _in_snapshot.get() or connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN[connection.vendor])
        opened = _in_snapshot.set(True)
        try:
            yield
        finally:
            _in_snapshot.reset(opened)
            cursor.execute("ROLLBACK")
