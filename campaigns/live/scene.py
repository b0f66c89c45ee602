"""A campaign at one moment, with whatever has been loaded or worked out for it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, TypeVarTuple

from campaigns.models import Campaign, Seat
from campaigns.prepared import Prepared, Rows

T = TypeVar("T")
Args = TypeVarTuple("Args")

CAMPAIGN = Prepared(lambda pk: Campaign.objects.filter(pk=pk))
SEATS = Prepared(lambda campaign: Seat.objects.filter(campaign=campaign).order_by("pk"))


class Scene:
    """This one is private to its caller, who may change what it loads. See also `memory`."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._made: dict[Hashable, Any] = {}

    def once(self, load: Callable[[Campaign], T]) -> T:
        return self.derived(_load, load).value

    def derived(self, work: Callable[["Scene", *Args], T], *args: *Args) -> T:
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
        return [SEATS.model(r) for r in self.rows(SEATS, self.campaign.pk) if not r.removed_at]


@dataclass(frozen=True, eq=False)
class _Loaded(Generic[T]):
    """Equal only to itself."""

    value: T


def _load(scene: Scene, load: Callable[[Campaign], T]) -> _Loaded[T]:
    return _Loaded(load(scene.campaign))
