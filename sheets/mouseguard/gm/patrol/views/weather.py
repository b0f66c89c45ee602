"""The GM chooses the weather, unless a Weather Watcher has won the right."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.views.action import ActionView
from rules.mouseguard.patrol import seasons, weather
from rules.outcomes import Refusal
from sheets.mouseguard.gm.base import OnPatrol, PatrolAction, TrialAction
from sheets.mouseguard.gm.forms import HelpedForm
from sheets.mouseguard.gm.patrol.forms.calendar import WeatherForm
from sheets.mouseguard.gm.store import YEAR, on_patrol


class _Choosing(ActionView):
    template = "mouseguard/patrol/dialogs/weather.html"
    form_class = WeatherForm
    quiet = True

    # The mouse that chooses, if the GM does not.
    who: str | None = None

    def form_options(self) -> dict[str, Any]:
        year = YEAR.whole(self.state)
        return {"offered": seasons.choices(year, self.who), "initial": {"weather": year.weather}}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"seasonal": weather.seasonal(YEAR.whole(self.state).season)}

    def perform(self, action: Action, form: WeatherForm) -> None:
        year, key = YEAR.whole(self.state), form.cleaned_data["weather"]
        YEAR.save(action, *seasons.choose_weather(year, key, self.who))


class Decree(_Choosing, PatrolAction):
    pass


class Foretell(_Choosing, OnPatrol):
    def check(self) -> None:
        super().check()
        self.who = self.member.key
        if not seasons.choices(YEAR.whole(self.state), self.who):
            message = _("%(name)s must first beat the season at Weather Watcher.")
            raise Refusal(message % {"name": self.member.name})


class Watch(OnPatrol, TrialAction):
    template = "mouseguard/patrol/dialogs/watch.html"
    form_class = HelpedForm

    def form_options(self) -> dict[str, Any]:
        mates = {
            who: it.name for who, it in on_patrol(self.state).items() if who != self.member.key
        }
        return {"guard": self.sheet, "tested": seasons.WATCHER, "mates": mates}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"season": YEAR.whole(self.state).season, "opposed": True}

    def perform(self, action: Action, form: HelpedForm) -> None:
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
