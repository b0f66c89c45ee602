"""A mouse's bennies: counting them, spending them and giving one away."""

from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.forms import set_choices
from campaigns.registry import Feature
from rules.outcomes import Outcome, Refusal
from rules.savage import bennies
from rules.savage.mouse import Mouse
from sheets.documents.party import Member
from sheets.savage.base import AfterRollAction, MouseAction
from sheets.savage.documents import companions


class StepForm(forms.Form):
    by = forms.TypedChoiceField(choices=[(-1, "-1"), (1, "+1")], coerce=int)


class ChangeBennies(MouseAction):
    form_class = StepForm
    quiet = True

    def change(self, action: Action, form: StepForm) -> Outcome[Mouse]:
        return bennies.change(self.sheet, form.cleaned_data["by"])


class Reroll(AfterRollAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Mouse]:
        return bennies.reroll(self.sheet, action.dice)


class Soak(MouseAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Mouse]:
        return bennies.soak(self.sheet, action.dice)


class ShakeOff(MouseAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Mouse]:
        return bennies.shake_off(self.sheet)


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


class Give(MouseAction):
    template = "savage/bennies.html#give_dialog"
    form_class = WhichMouseForm

    def check(self) -> None:
        super().check()
        self.sheet.check_conscious()
        if not companions(self.state, self.member):
            raise Refusal(gettext("Nobody else is with %(name)s.") % {"name": self.member.name})

    def form_options(self) -> dict[str, Any]:
        return {"mice": companions(self.state, self.member)}

    def perform(self, action: Action, form: WhichMouseForm) -> None:
        friend = form.cleaned_data["mouse"]
        (poorer, richer), events = bennies.give(self.sheet, friend.sheet)
        self.member.save(action, poorer, events)
        friend.save(action, richer)


FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/bennies/", ChangeBennies.as_view(), name="bennies"),
        path("characters/<slug:slug>/bennies/reroll/", Reroll.as_view(), name="reroll"),
        path("characters/<slug:slug>/bennies/soak/", Soak.as_view(), name="soak"),
        path("characters/<slug:slug>/bennies/shake-off/", ShakeOff.as_view(), name="shake-off"),
        path("characters/<slug:slug>/bennies/give/", Give.as_view(), name="give-benny"),
    ],
    wording=["savage/bennies.html"],
    places={"sheet-more": "savage/bennies.html#sheet_menu"},
)
