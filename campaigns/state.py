"""A campaign at one moment, with whatever has been loaded or worked out for it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar, TypeVarTuple

from django.http import Http404

from campaigns.models import Campaign, Seat
from campaigns.prepared import Prepared, Row, Rows, Statement

T = TypeVar("T")
Args = TypeVarTuple("Args")
Answers: TypeAlias = dict[Statement, Rows]

CAMPAIGN = Prepared(lambda pk: Campaign.objects.filter(pk=pk))
SEATS = Prepared(lambda campaign: Seat.objects.filter(campaign=campaign).order_by("pk"))


class CampaignState:
    """This one is private to its caller, who may change what it loads."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._made: dict[Hashable, Any] = {}

    def once(self, load: Callable[[Campaign], T]) -> T:
        """For models. Whatever is drawn from them is drawn again when any of their rows changes."""
        return self.derived(_load, load).value

    def derived(self, work: Callable[["CampaignState", *Args], T], *args: *Args) -> T:
        """The result of `work`, which may use its arguments, this scene and the database.

        An equal result is taken for the same one. Models are equal whenever their ids are, so
        load those with `once`.
        """
        recipe = (work, *args)
        if recipe not in self._made:
            self._made[recipe] = work(self, *args)
        made: T = self._made[recipe]
        return made

    def rows(self, query: Prepared[Any], *values: object) -> Rows:
        return query.statement(*values).run()

    @property
    def seats(self) -> list[Seat]:
        """Those that have not been removed."""
        return [SEATS.model(row) for row in self.derived(_seated).values()]

    def seat(self, pk: int) -> Seat:
        """As it is at this moment, which may be later than when it was found."""
        if (row := self.derived(_seated).get(pk)) is None:
            raise Http404
        seat = SEATS.model(row)
        seat.campaign = self.campaign
        return seat


@dataclass(frozen=True, eq=False)
class _Loaded(Generic[T]):
    """Equal only to itself."""

    value: T


def _load(state: CampaignState, load: Callable[[Campaign], T]) -> _Loaded[T]:
    return _Loaded(load(state.campaign))


def _seated(state: CampaignState) -> dict[int, Row]:
    return {row.id: row for row in state.rows(SEATS, state.campaign.pk) if not row.removed_at}
