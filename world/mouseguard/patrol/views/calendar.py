"""The GM moves time on: the turn, the session and the season."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.journal import sessions
from rules.mouseguard.patrol import rewards, seasons, turns
from rules.outcomes import Refusal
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
        if sessions.under_way(action.campaign):
            sessions.end(action)


class TurnSeason(PatrolAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        season = YEAR.whole(self.scene).season
        # The button names the season that it ends, in case another GM has pressed it too.
        if self.request.POST.get("ending", season) != season:
            raise Refusal(_("It is already %(season)s.") % {"season": season.label})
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
