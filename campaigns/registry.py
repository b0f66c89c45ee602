"""The way up: what the floors above add to the table, registered once at start-up."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from django.urls import URLPattern, URLResolver

from campaigns.live.regions import Region
from campaigns.live.scene import Scene
from campaigns.models import Campaign, Seat
from rules.outcomes import Event

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from campaigns.door import Action
    from campaigns.views.action import ActionView

Reaction: TypeAlias = Callable[["Action", Event], None]


@dataclass(frozen=True)
class Tab:
    """`route` takes the campaign's slug. A low `rank` comes first."""

    route: str
    label: "StrOrPromise"
    icon: str
    rank: int
    shown_to: Callable[[Seat], bool] = lambda seat: True


@dataclass(frozen=True)
class RecapSection:
    """A heading in the recap of a game session. A low `rank` comes first.

    `tell` gets the session's public events of these `kinds`, in order. Its lines are plain text.
    """

    heading: "StrOrPromise"
    rank: int
    kinds: Collection[str]
    tell: Callable[[Sequence[Event]], Iterable[str]]


@dataclass(frozen=True)
class Deletable:
    """A sort of thing that waits in Recently deleted. `put_back` gets what was kept of it."""

    label: "StrOrPromise"
    put_back: Callable[["Action", Any], None]
    # Whether a player who deleted one may bring it back. If not, it is the GM's secret.
    for_players: bool = False
    # For a sort named for a model: undoing the making of one keeps it too.
    typed_in: bool = False


@dataclass(frozen=True)
class Furniture:
    """What a floor or a part of a game brings."""

    tabs: Sequence[Tab] = ()
    regions: Sequence[Region] = ()
    # Templates with a macro for each kind of event.
    wording: Sequence[str] = ()
    # By kind of event. They run inside the action, and share its entry and its undo.
    reactions: Mapping[str, Reaction] = field(default_factory=dict)
    # Kinds of event that tell a player something hidden. They are the GM's to undo, like a roll,
    # and then leave the players' log.
    revelations: Collection[str] = ()
    # The things that a seat may change as a player.
    played_by: Callable[[Scene, Seat], Iterable[str]] = lambda scene, seat: ()
    # By sort, which is stored.
    deletables: Mapping[str, Deletable] = field(default_factory=dict)
    # A template for each named place on a lower floor's page.
    places: Mapping[str, str] = field(default_factory=dict)
    recap: Sequence[RecapSection] = ()
    # The dialog that ends a session, for a game that gives something at the end of one.
    session_ending: "type[ActionView] | None" = None
    template_helpers: Mapping[str, object] = field(default_factory=dict)


class Summary(NamedTuple):
    """A character in a list."""

    portrait: str
    line: str
    dead: bool = False


class Sample(NamedTuple):
    """A lived-in campaign to look round. `play` is given the GM's seat of an empty one."""

    name: str
    play: Callable[[Seat], None]


@dataclass(frozen=True)
class Words:
    """What the shared pages call a game's characters, in whole phrases for translators' sake."""

    one: "StrOrPromise"
    everyone: "StrOrPromise"
    none_yet: "StrOrPromise"
    create: "StrOrPromise"
    keep: "StrOrPromise"
    bring: "StrOrPromise"
    import_one: "StrOrPromise"
    # To a player who has none.
    welcome: "StrOrPromise"


@dataclass(frozen=True)
class Game:
    """Its templates lie in a folder named `key`, and its routes in a namespace of that name."""

    key: str
    name: str
    # One line, for choosing between games.
    blurb: "StrOrPromise"
    words: Words
    furniture: Sequence[Furniture]
    urls: Sequence[URLPattern | URLResolver]
    set_table: Callable[[Campaign], None]
    summarise: Callable[[Collection[int]], Mapping[int, Summary]]
    sample: Sample


games: dict[str, Game] = {}
template_helpers: dict[str, object] = {}
_shared: list[Furniture] = []


def furnish(furniture: Furniture) -> None:
    _shared.append(furniture)
    template_helpers.update(furniture.template_helpers)


def add_game(game: Game) -> None:
    games[game.key] = game
    for furniture in game.furniture:
        template_helpers.update(furniture.template_helpers)


def default_game() -> Game:
    return next(iter(games.values()))


def tabs(seat: Seat) -> list[Tab]:
    every = (tab for furniture in furniture_of(seat.campaign.game) for tab in furniture.tabs)
    return sorted((tab for tab in every if tab.shown_to(seat)), key=lambda tab: tab.rank)


@cache
def region(game: str, name: str) -> Region | None:
    every = (region for furniture in furniture_of(game) for region in furniture.regions)
    return next((region for region in every if region.name == name), None)


def wording(game: str) -> list[str]:
    return [template for furniture in furniture_of(game) for template in furniture.wording]


def reactions(game: str, kind: str) -> list[Reaction]:
    return [each.reactions[kind] for each in furniture_of(game) if kind in each.reactions]


def is_revelation(game: str, kind: str) -> bool:
    return any(kind in each.revelations for each in furniture_of(game))


def things_played_by(scene: Scene, seat: Seat) -> set[str]:
    every = furniture_of(scene.campaign.game)
    return {thing for each in every for thing in each.played_by(scene, seat)}


def deletables(game: str) -> dict[str, Deletable]:
    return {sort: it for each in furniture_of(game) for sort, it in each.deletables.items()}


def placed(game: str, place: str) -> list[str]:
    return [each.places[place] for each in furniture_of(game) if place in each.places]


def recap(game: str) -> list[RecapSection]:
    every = (section for furniture in furniture_of(game) for section in furniture.recap)
    return sorted(every, key=lambda section: section.rank)


def session_ending(game: str) -> "type[ActionView] | None":
    return next((each.session_ending for each in furniture_of(game) if each.session_ending), None)


def furniture_of(game: str) -> list[Furniture]:
    return [*games[game].furniture, *_shared]
