"""The way up: what the floors above add to the table, registered once at start-up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from django.urls import URLPattern, URLResolver

from campaigns.live.regions import Region
from campaigns.models import Campaign, Seat

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Tab:
    """`route` takes the campaign's slug."""

    route: str
    label: "StrOrPromise"
    icon: str
    shown_to: Callable[[Seat], bool] = lambda seat: True


@dataclass(frozen=True)
class Furniture:
    """What a floor or a game brings. `wording` names templates with a macro per kind of event."""

    tabs: Sequence[Tab] = ()
    regions: Sequence[Region] = ()
    wording: Sequence[str] = ()
    template_helpers: Mapping[str, object] = field(default_factory=dict)


class Summary(NamedTuple):
    """A character in a list."""

    portrait: str
    line: str


@dataclass(frozen=True)
class Game:
    """Its templates lie in a folder named `key`, and its routes in a namespace of that name."""

    key: str
    name: str
    furniture: Furniture
    urls: Sequence[URLPattern | URLResolver]
    set_table: Callable[[Campaign], None]
    summarise: Callable[[Collection[int]], Mapping[int, Summary]]


games: dict[str, Game] = {}
template_helpers: dict[str, object] = {}
_shared: list[Furniture] = []


def furnish(furniture: Furniture) -> None:
    _shared.append(furniture)
    template_helpers.update(furniture.template_helpers)


def add_game(game: Game) -> None:
    games[game.key] = game
    template_helpers.update(game.furniture.template_helpers)


def default_game() -> Game:
    return next(iter(games.values()))


def tabs(seat: Seat) -> list[Tab]:
    every = (tab for furniture in _furniture(seat.campaign.game) for tab in furniture.tabs)
    return [tab for tab in every if tab.shown_to(seat)]


def region(game: str, name: str) -> Region | None:
    every = (region for furniture in _furniture(game) for region in furniture.regions)
    return next((region for region in every if region.name == name), None)


def wording(game: str) -> list[str]:
    return [template for furniture in _furniture(game) for template in furniture.wording]


def _furniture(game: str) -> list[Furniture]:
    return [games[game].furniture, *_shared]
