import pytest

from rules.mausritter.time.calendar import Season, Time
from rules.mausritter.time.weather import WEATHER, roll_weather
from tests.support.dice import scripted
from tests.support.mausritter.builders import facts


@pytest.mark.parametrize(("faces", "poor"), [((3, 4), True), ((4, 6), False)])
def test_in_winter_a_7_is_poor_and_a_10_is_not(faces, poor):
    with scripted(*faces) as dice:
        total, events = roll_weather(Time(season=Season.WINTER), dice)
    assert (total, facts(events, "weather_rolled")["poor"]) == (sum(faces), poor)


def test_which_totals_are_poor_in_each_season():
    poor = {s: [n for n in table.totals if table.at(n).poor] for s, table in WEATHER.items()}
    assert poor == {
        "spring": [2],
        "summer": [2, 3, 4, 5],
        "autumn": [2, 3, 4, 5],
        "winter": [2, 3, 4, 5, 6, 7, 8],
    }
