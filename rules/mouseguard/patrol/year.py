"""Where the patrol stands in its year: the season, the weather, and the winter session."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from rules.documents import Who, at_most, between
from rules.mouseguard.patrol.weather import WEATHER, Season, Weather

LAST_YEAR = 9999
MOST_SESSIONS = 99
MOST_MICE = 500


class Boon(StrEnum):
    """What a winter session offers each mouse, once."""

    WISE = "wise"
    NEW_TRAIT = "new-trait"
    BETTER_TRAIT = "better-trait"
    PROMOTION = "promotion"


@dataclass(frozen=True)
class Wintering:
    """One mouse's winter sessions."""

    who: Who
    # How many winter sessions it has sat through.
    winters: Annotated[int, between(0, LAST_YEAR)] = 0
    # What it has had from the latest.
    taken: Annotated[tuple[Boon, ...], at_most(len(Boon))] = ()


@dataclass(frozen=True)
class Forecast:
    """A Weather Watcher's test, and by how much it beat the season."""

    who: Who
    margin: Annotated[int, between(0, 999)]


@dataclass(frozen=True)
class Year:
    number: Annotated[int, between(1, LAST_YEAR)] = 1
    season: Season = Season.SPRING
    # The session of this season that is being played.
    session: Annotated[int, between(1, MOST_SESSIONS)] = 1
    # Blank until somebody has chosen it.
    weather: Annotated[str, at_most(40)] = ""
    forecast: Forecast | None = None
    in_winter_session: bool = False
    wintering: Annotated[tuple[Wintering, ...], at_most(MOST_MICE)] = ()

    def __post_init__(self) -> None:
        if self.weather and self.weather not in WEATHER:
            raise ValueError("it has weather that the game lacks")

    @property
    def current_weather(self) -> Weather | None:
        return WEATHER.get(self.weather)

    def record_of(self, who: str) -> Wintering:
        return next((each for each in self.wintering if each.who == who), Wintering(who))
