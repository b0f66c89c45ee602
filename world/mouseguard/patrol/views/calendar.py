"""The GM moves time on: the turn, the session and the season."""

from typing import Any

from django import forms

from campaigns.door import Action
from rules.mouseguard.patrol import rewards, seasons, turns
from world.mouseguard.base import PatrolAction, TabPage
from world.mouseguard.patrol import passing
from world.mouseguard.patrol.forms.calendar import DateForm, RewardsForm, TurnForm
from world.mouseguard.store import TURN, YEAR, on_patrol


class SeasonsPage(TabPage):
    template = "mouseguard/patrol/page.html"
    tab = "mouseguard:seasons"


class BeginTurn(PatrolAction):
    form_class = TurnForm
    quiet = True

    def perform(self, action: Action, form: TurnForm) -> None:
        TURN.keep(action, *turns.begin(TURN.whole(self.scene), form.cleaned_data["whose"]))


class EndSession(PatrolAction):
    template = "mouseguard/patrol/dialogs/rewards.html"
    form_class = RewardsForm

    def form_options(self) -> dict[str, Any]:
        year = YEAR.whole(self.scene)
        session = f"{year.number}-{year.season}-{year.session}"
        return {"mice": on_patrol(self.scene), "session": session}

    def context(self, form: forms.Form) -> dict[str, Any]:
        year = YEAR.whole(self.scene)
        return {"mice": self.party, "year": year, "ends_season": rewards.ends_season(year)}

    def perform(self, action: Action, form: RewardsForm) -> None:
        passing.end_session(action, form.earned())


class TurnSeason(PatrolAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        passing.turn_season(action)


class SetDate(PatrolAction):
    template = "mouseguard/patrol/dialogs/date.html"
    form_class = DateForm

    @property
    def date(self) -> dict[str, Any]:
        year = YEAR.whole(self.scene)
        return {"number": year.number, "season": year.season, "session": year.session}

    def form_options(self) -> dict[str, Any]:
        return {"initial": self.date}

    def perform(self, action: Action, form: DateForm) -> None:
        if form.has_changed():
            YEAR.keep(action, *seasons.set_date(YEAR.whole(self.scene), **self.date | form.edits()))
