"""The turn, the date, the weather, and the rewards that end a session."""

from collections.abc import Iterable, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.forms import EditingForm, set_choices
from rules.mouseguard.patrol.rewards import FOR_FATE, FOR_PERSONA, Reward
from rules.mouseguard.patrol.turns import Whose
from rules.mouseguard.patrol.weather import Season, Weather
from rules.mouseguard.patrol.year import LAST_YEAR, MOST_SESSIONS


class TurnForm(forms.Form):
    whose = forms.TypedChoiceField(choices=[(each, each) for each in Whose], coerce=Whose)


class DateForm(EditingForm):
    season = forms.TypedChoiceField(
        label=_("Season"),
        choices=[(season.value, season.label) for season in Season],
        coerce=Season,
        widget=forms.RadioSelect,
    )
    number = CountField(label=_("Year"), least=1, most=LAST_YEAR)
    session = CountField(label=_("Session of the season"), least=1, most=MOST_SESSIONS)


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


class RewardsForm(forms.Form):
    """`session` says which is ending, so that a form left open cannot end the next one too."""

    session = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: QueryDict | None, mice: Iterable[str], session: str) -> None:
        super().__init__(data, initial={"session": session})
        self.mice = list(mice)
        points = (("fate", _("Fate"), FOR_FATE), ("persona", _("Persona"), FOR_PERSONA))
        for who in self.mice:
            for point, label, rewards in points:
                self.fields[f"{point}-{who}"] = forms.TypedMultipleChoiceField(
                    label=label,
                    choices=[(reward.value, reward.label) for reward in rewards],
                    coerce=Reward,
                    required=False,
                    widget=forms.CheckboxSelectMultiple,
                )

    def clean(self) -> None:
        if self.cleaned_data.get("session") not in ("", self.initial["session"]):
            raise forms.ValidationError(_("That session has already ended."))

    def earned(self) -> dict[str, list[Reward]]:
        data = self.cleaned_data
        return {who: data[f"fate-{who}"] + data[f"persona-{who}"] for who in self.mice}
