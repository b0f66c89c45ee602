from dataclasses import asdict
from typing import Any

from django.db import models

from campaigns.models import Campaign, Tracked
from rules.mausritter.time.calendar import USUAL_SEASON, Season, Setting, Time, Watch
from rules.mausritter.time.weather import WEATHER, Weather
from sheets.mausritter.gm.lore.models import RollTable

PLACE_LENGTH = 120
MOST_LEFT_BEHIND = 50


class Clock(Tracked):
    """A campaign has none until the GM starts it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    day = models.PositiveIntegerField(default=1)
    watch = models.CharField(max_length=10, default=Watch.MORNING.value)
    turn = models.PositiveSmallIntegerField(default=0)
    season = models.CharField(max_length=10, default=Season.SPRING.value)
    day_of_season = models.PositiveSmallIntegerField(default=1)
    season_length = models.PositiveSmallIntegerField(default=USUAL_SEASON)
    weather_roll = models.PositiveSmallIntegerField()

    setting = models.CharField(max_length=10, default=Setting.SITE.value)
    place = models.CharField(max_length=PLACE_LENGTH, blank=True)
    # Unconstrained, so that undoing a table's deletion brings it back here too.
    encounters = models.ForeignKey(
        RollTable, models.DO_NOTHING, null=True, blank=True, db_constraint=False, related_name="+"
    )
    # The fields of a Stirring. Secret.
    stirring = models.JSONField(default=dict, blank=True)
    # The `setting`, `place` and `stirring` of each place that the party left with one due. Secret.
    left_behind = models.JSONField(default=list, blank=True)
    # Whether the wild's encounter roll has been made since this Watch began.
    wild_rolled = models.BooleanField(default=False)
    # The ids of the characters who foraged in the Watch just past, which others may still share.
    foragers = models.JSONField(default=list, blank=True)

    def __str__(self) -> str:
        return f"Day {self.day}"

    @property
    def thing(self) -> str:
        return f"clock:{self.campaign_id}"

    @property
    def time(self) -> Time:
        watch, season = Watch(self.watch), Season(self.season)
        return Time(self.day, watch, self.turn, season, self.day_of_season, self.season_length)

    @time.setter
    def time(self, time: Time) -> None:
        for name, value in asdict(time).items():
            setattr(self, name, value)
        self.watch, self.season = time.watch.value, time.season.value

    @property
    def outside(self) -> dict[str, Any] | None:
        """What was left stirring in the wild, while the party is in a site or a settlement."""
        if self.setting == Setting.WILD:
            return None
        return next(
            (each for each in self.left_behind[::-1] if each["setting"] == Setting.WILD), None
        )

    @property
    def weather(self) -> Weather:
        return WEATHER[Season(self.season)].at(self.weather_roll)


def clock_of(campaign: Campaign) -> Clock | None:
    return Clock.objects.filter(campaign=campaign).first()
