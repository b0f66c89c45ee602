from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import set_choices
from rules.savage.mouse import Mouse
from sheets.documents.party import Member


class NudgeForm(forms.Form):
    by = forms.TypedChoiceField(choices=[(-1, "-1"), (1, "+1")], coerce=int)


class WhichMouseForm(forms.Form):
    mouse = forms.ChoiceField(
        label=_("Which mouse?"),
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose a mouse.")},
    )

    def __init__(self, *args: Any, mice: list[Member[Mouse]]) -> None:
        super().__init__(*args)
        self.initial["mouse"] = mice[0].key if len(mice) == 1 else None
        self._mice = {each.key: each for each in mice}
        set_choices(self, "mouse", [(each.key, each.name) for each in mice])

    def clean_mouse(self) -> Member[Mouse]:
        return self._mice[self.cleaned_data["mouse"]]
