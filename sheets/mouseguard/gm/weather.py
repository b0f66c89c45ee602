"""The GM chooses the weather, unless a Weather Watcher has won the right."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.actions import ActionView
from campaigns.door import Action
from campaigns.forms import set_choices
from campaigns.registry import Feature
from rules.mouseguard.chances import ChanceTaken
from rules.mouseguard.patrol import seasons, weather
from rules.mouseguard.patrol.weather import Weather
from rules.outcomes import Refusal
from sheets.mouseguard.documents import SHEETS, YEAR
from sheets.mouseguard.gm.base import OnPatrol, PatrolAction, TableTest, TableTestForm, who_rolled


class WeatherForm(forms.Form):
    weather = forms.ChoiceField(
        label=_("Weather"),
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose the weather.")},
    )

    def __init__(self, *args: Any, offered: Sequence[Weather], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offered = offered
        set_choices(self, "weather", {each.key: each.name for each in offered})


class _ChooseWeather(ActionView):
    template = "mouseguard/gm/weather.html#choose_dialog"
    form_class = WeatherForm
    quiet = True

    # The key of the mouse that chooses, or None for the GM.
    who: str | None

    def form_options(self) -> dict[str, Any]:
        year = YEAR.whole(self.state)
        return {"offered": seasons.choices(year, self.who), "initial": {"weather": year.weather}}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"seasonal": weather.seasonal(YEAR.whole(self.state).season)}

    def perform(self, action: Action, form: WeatherForm) -> None:
        year, key = YEAR.whole(self.state), form.cleaned_data["weather"]
        YEAR.save(action, *seasons.choose_weather(year, key, self.who))


class ChooseAsGm(_ChooseWeather, PatrolAction):
    who = None


class ChooseAsWatcher(_ChooseWeather, OnPatrol):
    def check(self) -> None:
        super().check()
        self.who = self.member.key
        if not seasons.choices(YEAR.whole(self.state), self.who):
            message = _("%(name)s must first beat the season at Weather Watcher.")
            raise Refusal(message % {"name": self.member.name})


class WatchWeather(OnPatrol, TableTest):
    template = "mouseguard/gm/weather.html#watch_dialog"
    form_class = TableTestForm

    def form_options(self) -> dict[str, Any]:
        mates = {it.key: it.name for it in SHEETS.party(self.state) if it is not self.member}
        return {"guard": self.sheet, "tested": seasons.WATCHER, "mates": mates}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"season": YEAR.whole(self.state).season}

    def perform(self, action: Action, form: TableTestForm) -> None:
        (year, guard), events = seasons.watch(
            YEAR.whole(self.state),
            self.member.key,
            self.sheet,
            form.effort,
            self.sixes,
            action.dice,
        )
        self.member.save(action, guard, events)
        YEAR.save(action, year)


def follow_second_chance(action: Action, taken: ChanceTaken) -> None:
    mouse, year = who_rolled(action, taken), YEAR.whole(action.state)
    YEAR.save(action, *seasons.follow_second_chance(year, mouse.key, mouse.sheet))


FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/seasons/weather/", ChooseAsGm.as_view(), name="set-weather"),
        path("characters/<slug:slug>/weather/watch/", WatchWeather.as_view(), name="watch-weather"),
        path(
            "characters/<slug:slug>/weather/choose/",
            ChooseAsWatcher.as_view(),
            name="foretell-weather",
        ),
    ],
    wording=["mouseguard/gm/weather.html"],
    reactions={ChanceTaken: follow_second_chance},
)
