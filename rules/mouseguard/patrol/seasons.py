"""The seasons turning, and who gets to say what the weather does."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mouseguard import testing
from rules.mouseguard.efforts import Effort
from rules.mouseguard.guard import OLDEST, Guard
from rules.mouseguard.patrol.weather import Season, Weather, seasonal, unseasonal
from rules.mouseguard.patrol.year import LAST_YEAR, Forecast, Year
from rules.mouseguard.settings import Sixes
from rules.mouseguard.trials import Occasion
from rules.outcomes import Event, Outcome, Refusal

WATCHER = "weather-watcher"
UNSEASONAL_MARGIN = 2

Mice = Mapping[str, Guard]


@dataclass(frozen=True)
class SeasonSet(Event):
    """The season `turned` in play, or else the GM set the date by hand."""

    kind = "season_set"

    season: str
    year: int
    session: int
    turned: bool


def turn_season(year: Year, mice: Mice) -> Outcome[tuple[Year, Mice]]:
    """A mouse's age is counted in seasons, so each grows one older."""
    number = min(year.number + (year.season is Season.WINTER), LAST_YEAR)
    year = Year(number, year.season.following, wintering=year.wintering)
    older = {who: replace(guard, age=min(guard.age + 1, OLDEST)) for who, guard in mice.items()}
    return (year, older), [_season_set(year, turned=True)]


def set_date(year: Year, number: int, season: Season, session: int) -> Outcome[Year]:
    if season is not year.season:
        year = Year(season=season, wintering=year.wintering)
    year = replace(year, number=number, session=session)
    return year, [_season_set(year, turned=False)]


def choices(year: Year, who: str | None = None) -> list[Weather]:
    """The weather that this mouse may choose, or that the GM may if `who` is None."""
    if who is None:
        margin = UNSEASONAL_MARGIN
    else:
        margin = year.forecast.margin if year.forecast and year.forecast.who == who else 0
    usual = seasonal(year.season) if margin else []
    return usual + (unseasonal(year.season) if margin >= UNSEASONAL_MARGIN else [])


@dataclass(frozen=True)
class WeatherChanged(Event):
    kind = "weather_changed"

    weather: str
    effect: str
    unseasonal: bool


def choose_weather(year: Year, key: str, who: str | None = None) -> Outcome[Year]:
    weather = next((each for each in choices(year, who) if each.key == key), None)
    if weather is None:
        raise Refusal("That weather is not yours to choose just now.", about="weather")
    changed = WeatherChanged(
        weather=weather.name,
        effect=weather.effect,
        unseasonal=weather in unseasonal(year.season),
    )
    return replace(year, weather=key, forecast=None), [changed]


def watch(
    year: Year, who: str, guard: Guard, effort: Effort, sixes: Sixes, dice: Dice
) -> Outcome[tuple[Year, Guard]]:
    """A versus test of Weather Watcher, in which the season rolls its rating."""
    effort = replace(effort, tested=WATCHER)
    guard, events = testing.versus(guard, effort, year.season.rating, sixes, dice, Occasion.WEATHER)
    year, foreseen = _foresee(year, who, guard)
    return (year, guard), events + foreseen


def follow_second_chance(year: Year, who: str, guard: Guard) -> Outcome[Year]:
    """Judge a Weather Watcher's test again, unless the weather or the season has moved on."""
    if year.forecast and guard.latest and guard.latest.trial.occasion is Occasion.WEATHER:
        return _foresee(year, who, guard)
    return year, []


@dataclass(frozen=True)
class WeatherForeseen(Event):
    """A Weather Watcher may choose the weather, and if `freely`, even out of season."""

    kind = "weather_foreseen"

    who: str
    freely: bool


def _foresee(year: Year, who: str, guard: Guard) -> Outcome[Year]:
    margin = guard.latest.trial.margin if guard.latest and guard.latest.trial.passed else 0
    if not margin:
        # A failure takes nothing from an earlier winner who has yet to choose.
        return replace(year, forecast=year.forecast or Forecast(who, 0)), []
    foreseen = WeatherForeseen(who=guard.name, freely=margin >= UNSEASONAL_MARGIN)
    return replace(year, forecast=Forecast(who, margin)), [foreseen]


def _season_set(year: Year, *, turned: bool) -> Event:
    return SeasonSet(
        season=year.season.label,
        year=year.number,
        session=year.session,
        turned=turned,
    )
