"""Each day's weather, by season."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.dice import Dice
from rules.mausritter.time.calendar import Season, Time
from rules.outcomes import Event, Outcome
from rules.tables import Table

_BANDS = ((2, 2), (3, 5), (6, 8), (9, 11), (12, 12))


class Weather(NamedTuple):
    name: str
    # Each Watch of travel in it calls for a STR save.
    poor: bool


def _table(poor_up_to: int, *names: str) -> Table[Weather]:
    bands = zip(_BANDS, names, strict=True)
    return Table("Weather", 2, 6, {b: Weather(name, b[1] <= poor_up_to) for b, name in bands})


WEATHER = {
    Season.SPRING: _table(
        2, "Rain storm", "Drizzle", "Overcast", "Bright and sunny", "Clear and warm"
    ),
    Season.SUMMER: _table(
        5, "Thunder storm", "Very hot", "Clear, hot", "Pleasantly sunny", "Beautifully warm"
    ),
    Season.AUTUMN: _table(5, "Wild winds", "Heavy rain", "Cool", "Patchy rain", "Clear and crisp"),
    Season.WINTER: _table(8, "Snow storm", "Sleet", "Bitter cold", "Overcast", "Clear and crisp"),
}


@dataclass(frozen=True)
class WeatherRolled(Event):
    kind = "weather_rolled"

    day: int
    faces: tuple[int, ...]
    weather: str
    poor: bool


def roll_weather(time: Time, dice: Dice) -> Outcome[int]:
    """Returns the total, not the weather, so it still applies if the GM changes the season."""
    faces = WEATHER[time.season].throw(dice)
    name, poor = WEATHER[time.season].at(sum(faces))
    return sum(faces), [WeatherRolled(day=time.day, faces=faces, weather=name, poor=poor)]
