"""The GM moves time on: the turn, the session and the season."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.journal import sessions
from rules.mouseguard.patrol import rewards, seasons, turns
from rules.outcomes import Refusal
from sheets.mouseguard.gm.base import PatrolAction, TabPage
from sheets.mouseguard.gm.patrol import passing
from sheets.mouseguard.gm.patrol.forms.calendar import DateForm, RewardsForm, TurnForm
from sheets.mouseguard.gm.store import YEAR, Mouse, in_the_guard
from sheets.mouseguard.store import TURN


class SeasonsPage(TabPage):
    template = "mouseguard/patrol/page.html"
    tab = "mouseguard:seasons"


class BeginTurn(PatrolAction):
    form_class = TurnForm
    quiet = True

    def perform(self, action: Action, form: TurnForm) -> None:
        TURN.save(action, *turns.begin(TURN.whole(self.state), form.cleaned_data["whose"]))


class EndSession(PatrolAction):
    template = "mouseguard/patrol/dialogs/rewards.html"
    form_class = RewardsForm

    @property
    def mice(self) -> list[Mouse]:
        """The patrol, and any mouse that has gone home since its rewards were ticked."""
        ticked = {name.partition("-")[2] for name in self.request.POST}
        return [it for it in in_the_guard(self.state) if it in self.party or it.key in ticked]

    def form_options(self) -> dict[str, Any]:
        year = YEAR.whole(self.state)
        session = f"{year.number}-{year.season}-{year.session}"
        return {"mice": [mouse.key for mouse in self.mice], "session": session}

    def context(self, form: forms.Form) -> dict[str, Any]:
        year = YEAR.whole(self.state)
        return {"mice": self.mice, "year": year, "ends_season": rewards.ends_season(year)}

    def perform(self, action: Action, form: RewardsForm) -> str | None:
        passing.end_session(action, form.earned())
        return sessions.finish(action)


class TurnSeason(PatrolAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        season = YEAR.whole(self.state).season
        # The button names the season that it ends, in case another GM has pressed it too.
        if self.request.POST.get("ending", season) != season:
            raise Refusal(_("It is already %(season)s.") % {"season": season.label})
        passing.turn_season(action)


class SetDate(PatrolAction):
    template = "mouseguard/patrol/dialogs/date.html"
    form_class = DateForm

    @property
    def date(self) -> dict[str, Any]:
        year = YEAR.whole(self.state)
        return {"number": year.number, "season": year.season, "session": year.session}

    def form_options(self) -> dict[str, Any]:
        return {"initial": self.date}

    def perform(self, action: Action, form: DateForm) -> None:
        if form.has_changed():
            YEAR.save(action, *seasons.set_date(YEAR.whole(self.state), **self.date | form.edits()))
