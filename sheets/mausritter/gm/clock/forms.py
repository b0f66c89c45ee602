from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from campaigns.forms import EditingForm, set_choices
from campaigns.models import Campaign
from rules.mausritter.time.calendar import TURNS_IN_A_WATCH, Season, Setting, Time, Watch
from rules.mausritter.time.weather import WEATHER
from sheets.mausritter.forms import choices
from sheets.mausritter.gm.clock import labels
from sheets.mausritter.gm.clock.models import PLACE_LENGTH
from sheets.mausritter.gm.lore.models import Lore, RollTable

MOST_DAYS_SKIPPED = 90
LONGEST_SEASON = 365


def _pills(label: Any, kind: type[StrEnum], names: Mapping[Any, Any]) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=choices(names), coerce=kind, widget=forms.RadioSelect
    )


class TimeForm(EditingForm):
    day = CountField(label=_("Day"), least=1, most=999_999)
    turn = CountField(label=_("Turn of the Watch"), most=TURNS_IN_A_WATCH - 1)
    watch = _pills(_("Watch"), Watch, labels.WATCHES)
    season = _pills(_("Season"), Season, labels.SEASONS)
    day_of_season = CountField(label=_("Day of the season"), least=1, most=LONGEST_SEASON)
    season_length = CountField(label=_("Days in a season"), least=1, most=LONGEST_SEASON)
    weather_roll = forms.TypedChoiceField(
        label=_("Weather"), coerce=int, required=False, empty_value=None
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        season = self["season"].value()
        table = WEATHER[Season(season) if season in labels.SEASONS else Season.SPRING]
        named = [(low, weather.name) for (low, _high), weather in table.rows.items()]
        set_choices(self, "weather_roll", [("", _("Roll it")), *named])

    def clean(self) -> None:
        day, length = map(self.cleaned_data.get, ("day_of_season", "season_length"))
        if day and length and day > length:
            self.add_error(
                "day_of_season", _("A season has only %(days)s days.") % {"days": length}
            )

    def applied_to(self, time: Time) -> Time:
        edits = self.edits()
        edits.pop("weather_roll", None)
        return replace(time, **edits)


class SkipForm(forms.Form):
    days = CountField(label=_("Days"), least=1, most=MOST_DAYS_SKIPPED, initial=7)
    provided = forms.BooleanField(
        label=_("The party eats and sleeps meanwhile"), initial=True, required=False
    )
    safe = forms.BooleanField(
        label=_("Somewhere safe: roll no encounters"), initial=True, required=False
    )


class WhereaboutsForm(EditingForm):
    setting = _pills(_("The party is"), Setting, labels.SETTINGS)
    place = NameField(
        label=_("Name of the place"),
        max_length=PLACE_LENGTH,
        required=False,
        help_text=_("The players see this."),
    )
    encounters = forms.TypedChoiceField(
        label=_("Encounter table"), coerce=int, required=False, empty_value=None
    )

    def __init__(self, *args: Any, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._campaign = campaign
        tables = RollTable.objects.filter(campaign=campaign, kind=RollTable.Kind.ENCOUNTERS)
        self._tables = tables.order_by("pk").in_bulk()
        named = [(pk, table.name) for pk, table in self._tables.items()]
        set_choices(self, "encounters", [("", _("None, or in the wild the usual one")), *named])

    def whereabouts(self) -> tuple[Setting, str, RollTable | None]:
        """A site or a settlement that the party leaves keeps its own name and table."""
        edits = self.edits()
        asked = dict(self.initial)
        if edits.get("setting", asked["setting"]) != asked["setting"]:
            left = Lore.objects.filter(campaign=self._campaign, name=asked["place"])
            if left.filter(kind__in=[Lore.Kind.SITE, Lore.Kind.SETTLEMENT]).exists():
                asked |= {"place": "", "encounters": None}
        asked |= edits
        return Setting(asked["setting"]), asked["place"], self._tables.get(asked["encounters"])


class DueForm(forms.Form):
    due = NameField()


class ForageForm(forms.Form):
    # Whether the dialog said that the clock would stay still.
    free = forms.BooleanField(required=False)
