import pytest

from rules.mouseguard.efforts import Effort
from rules.mouseguard.patrol import rewards, seasons
from rules.mouseguard.patrol.rewards import Reward
from rules.mouseguard.patrol.weather import Season
from rules.mouseguard.patrol.year import Year
from rules.mouseguard.ratings import Rating
from rules.mouseguard.settings import Sixes
from rules.mouseguard.traits import Trait
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mouseguard.factories import GuardFactory

MICE = {
    "sorrel": GuardFactory(traits=(Trait("Bold", spent=True, charged=True),)),
    "burr": GuardFactory(),
}


def test_a_session_ends_with_fate_persona_and_fresh_traits():
    earned = {"sorrel": [Reward.BELIEF, Reward.INSTINCT, Reward.MVP]}

    (year, mice), _ = rewards.end_session(Year(), MICE, earned)

    assert (mice["sorrel"].fate, mice["sorrel"].persona) == (3, 2)
    assert mice["sorrel"].traits == (Trait("Bold"),)
    assert (mice["burr"], year.session) == (MICE["burr"], 2)


def test_there_is_one_mvp():
    with pytest.raises(Refusal, match="Only one mouse can be the MVP"):
        rewards.end_session(Year(), MICE, {"sorrel": [Reward.MVP], "burr": [Reward.MVP]})


@pytest.mark.parametrize(
    ("last", "following"),
    [
        (Year(1, Season.SPRING, 3, "thaw"), Year(1, Season.SUMMER)),
        (Year(1, Season.SUMMER, 4), Year(1, Season.AUTUMN)),
        (Year(1, Season.AUTUMN, 2), Year(1, Season.WINTER)),
        (Year(1, Season.WINTER, 5), Year(2)),
        (Year(1, Season.WINTER, in_winter_session=True), Year(2)),
    ],
)
def test_a_seasons_last_session_turns_it_and_ages_the_mice(last, following):
    (year, mice), _ = rewards.end_session(last, MICE, {})

    assert (year, mice["burr"].age) == (following, 25)


@pytest.mark.parametrize(
    ("faces", "keys"),
    [
        ((4, 1), []),
        ((4, 4), ["autumn-storms", "cold-rain"]),
        ((6, 4), ["autumn-storms", "cold-rain", "humid"]),
    ],
)
def test_a_weather_watchers_margin_says_what_it_may_choose(faces, keys):
    guard, effort = (
        GuardFactory(**{f"ratings__{seasons.WATCHER}": Rating(2)}),
        Effort(seasons.WATCHER),
    )
    with scripted(*faces, 4, 1, 1, 1, 1) as dice:
        (year, _), _ = seasons.watch(Year(1, Season.AUTUMN), "s", guard, effort, Sixes.DOUBLE, dice)

    assert [each.key for each in seasons.choices(year, "s")][:3] == keys
    assert seasons.choices(year, "burr") == []


def test_the_gm_may_choose_unseasonal_weather_but_not_any_at_all():
    year, [changed] = seasons.choose_weather(Year(), "blizzard")

    assert (year.current_weather.name, changed.unseasonal) == ("Blizzard", True)
    with pytest.raises(Refusal):
        seasons.choose_weather(Year(), "heat-wave")
