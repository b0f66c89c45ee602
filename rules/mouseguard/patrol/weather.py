"""The seasons, and the weather that each may bring."""

from dataclasses import dataclass
from enum import StrEnum


class Season(StrEnum):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def rating(self) -> int:
        """The dice that it rolls against a Weather Watcher."""
        return {"spring": 6, "summer": 4, "autumn": 5, "winter": 7}[self]

    @property
    def sessions(self) -> int:
        return {"spring": 3, "summer": 4, "autumn": 2, "winter": 5}[self]

    @property
    def following(self) -> "Season":
        seasons = list(Season)
        return seasons[(seasons.index(self) + 1) % len(seasons)]


@dataclass(frozen=True)
class Weather:
    key: str
    name: str
    season: Season
    effect: str
    unseasonal: bool = False


SPRING, SUMMER, AUTUMN, WINTER = Season

_OUTDOORS = "+1 Ob outdoors"
_TRAILS = "+1 Ob to Pathfinder and Scout"
_EVERY = (
    Weather("clear-warm", "Clear and warm", SPRING, "no hindrance"),
    Weather("spring-snow", "Spring snow", SPRING, f"{_OUTDOORS}; fail, and be Tired or Sick"),
    Weather("spring-rain", "Spring rain", SPRING, f"{_OUTDOORS}; Health Ob 3, or toil tires"),
    Weather("spring-storms", "Spring storms", SPRING, f"{_OUTDOORS}; a failed skill injures"),
    Weather("thaw", "Sudden thaw", SPRING, "floods and mud; a slip in water may drown", True),
    Weather("humid", "Warm and humid", SUMMER, "fail, and be Hungry or Tired"),
    Weather("summer-rain", "Summer rain", SUMMER, _TRAILS),
    Weather("thunder", "Thunderstorms", SUMMER, f"{_OUTDOORS}; failure injures; floods and fire"),
    Weather("heat-wave", "Heat wave", SUMMER, "Health Ob 3, or hard work sickens"),
    Weather(
        "autumn-storms", "Autumn storms", AUTUMN, f"{_OUTDOORS}; Health Ob 3, or Tired or Sick"
    ),
    Weather(
        "cold-rain", "Cold rain", AUTUMN, f"{_TRAILS}; Survivalist or Health Ob 2, or Angry or Sick"
    ),
    Weather("clear-cold", "Clear and cold", WINTER, "no hindrance"),
    Weather("snow", "Snow", WINTER, "+1 Ob to Pathfinder, Scout, Nature and Health"),
    Weather(
        "blizzard",
        "Blizzard",
        WINTER,
        f"{_OUTDOORS}; Health Ob 4, or Sick or Injured; no travel without Pathfinder",
    ),
    Weather(
        "cold-snap",
        "Cold snap",
        WINTER,
        "+1 Ob to fine work; fail outdoors, and be Sick or Injured",
    ),
    Weather("ice-storm", "Ice storm", WINTER, f"{_OUTDOORS}, where failure can kill"),
)
WEATHER = {weather.key: weather for weather in _EVERY}

# The seasons whose weather each can have as unseasonal weather.
_BORROWS = {SPRING: (WINTER,), SUMMER: (), AUTUMN: (SUMMER, WINTER), WINTER: (SPRING,)}

# The lasting effects of weather, which the GM applies by hand.
FACTORS = {
    "Drought": "+1 Ob to Harvester, and to foraging",
    "Flood": "Nature Ob 4, or be Tired, Injured or carried off",
    "Fire": "Health Ob 4 to fight or travel, or be Sick or Injured",
    "Leaves": "+1 Ob to go quietly; +1D to hide",
    "Frost": "Survivalist, or be Sick or Injured",
    "Snow cover": "+1 Ob to travel unequipped; Nature, Pathfinder or Scientist can tunnel",
    "Ice": "Health Ob 4 after a ducking, or be Sick",
    "Overgrowth": "Pathfinder to open a trail; Laborer to clear a building",
    "Swollen streams": "Boatcrafter, or Pathfinder Ob 4 or more",
    "Thick mud": "Pathfinder or Nature to travel, or be Sick or Injured",
}


def seasonal(season: Season) -> list[Weather]:
    return [each for each in _EVERY if each.season is season and not each.unseasonal]


def unseasonal(season: Season) -> list[Weather]:
    own = [each for each in _EVERY if each.season is season and each.unseasonal]
    return own + [each for other in _BORROWS[season] for each in seasonal(other)]
