"""The Seasons page, where the GM turns the season or sets the date."""

from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.forms import EditingForm
from campaigns.live.regions import Audience
from campaigns.registry import Feature, Tab
from campaigns.state import CampaignState
from rules.mouseguard.patrol import seasons, weather, winter
from rules.mouseguard.patrol.weather import Season
from rules.mouseguard.patrol.year import LAST_YEAR, MOST_SESSIONS
from rules.outcomes import Refusal
from sheets.mouseguard.documents import SHEETS, YEAR
from sheets.mouseguard.gm.base import PatrolAction, SeatRegion, TabPage, at_a_table, pass_time


class SeasonsPage(TabPage):
    template = "mouseguard/pages/seasons.html"
    tab = "mouseguard:seasons"


class YearOverview(SeatRegion):
    name = "almanac"
    template = "mouseguard/gm/seasons.html#overview"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        year, mice = YEAR.seen(state, for_gm=audience is Audience.GM), SHEETS.party(state)
        return {
            **super().context(state, audience, subject),
            "year": year,
            "mice": mice,
            "seasons": list(Season),
            "seasonal": weather.seasonal(year.season),
            "unseasonal": weather.unseasonal(year.season),
            "factors": weather.FACTORS,
            "watchers": {mouse.key for mouse in mice if seasons.choices(year, mouse.key)},
            "usual_winters": winter.USUAL_WINTERS,
        }


class TurnSeason(PatrolAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        season = YEAR.whole(self.state).season
        # The button names the season that it ends, in case another GM has pressed it too.
        if self.request.POST.get("ending", season) != season:
            raise Refusal(_("It is already %(season)s.") % {"season": season.label})
        pass_time(action, seasons.turn_season)


class DateForm(EditingForm):
    season = forms.TypedChoiceField(
        label=_("Season"),
        choices=[(season.value, season.label) for season in Season],
        coerce=Season,
        widget=forms.RadioSelect,
    )
    number = CountField(label=_("Year"), least=1, most=LAST_YEAR)
    session = CountField(label=_("Session of the season"), least=1, most=MOST_SESSIONS)


class SetDate(PatrolAction):
    template = "mouseguard/gm/seasons.html#date_dialog"
    form_class = DateForm

    @property
    def date(self) -> dict[str, Any]:
        year = YEAR.whole(self.state)
        return {name: getattr(year, name) for name in DateForm.base_fields}

    def form_options(self) -> dict[str, Any]:
        return {"initial": self.date}

    def perform(self, action: Action, form: DateForm) -> None:
        if form.has_changed():
            YEAR.save(action, *seasons.set_date(YEAR.whole(self.state), **self.date | form.edits()))


FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/seasons/", SeasonsPage.as_view(), name="seasons"),
        path("c/<slug:slug>/seasons/next/", TurnSeason.as_view(), name="next-season"),
        path("c/<slug:slug>/seasons/date/", SetDate.as_view(), name="set-date"),
    ],
    tabs=[Tab("mouseguard:seasons", _("Seasons"), "leaf", 40, at_a_table)],
    regions=[YearOverview()],
    wording=["mouseguard/gm/seasons.html"],
)
