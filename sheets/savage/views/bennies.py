from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.outcomes import Outcome, Refusal
from rules.savage import bennies
from rules.savage.mouse import Mouse
from sheets.savage.documents import companions
from sheets.savage.forms.bennies import NudgeForm, WhichMouseForm
from sheets.savage.views.base import AfterARoll, MouseAction


class Nudge(MouseAction):
    form_class = NudgeForm
    quiet = True

    def change(self, action: Action, form: NudgeForm) -> Outcome[Mouse]:
        return bennies.change(self.sheet, form.cleaned_data["by"])


class Reroll(AfterARoll):
    def change(self, action: Action, form: forms.Form) -> Outcome[Mouse]:
        return bennies.reroll(self.sheet, action.dice)


class Soak(MouseAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Mouse]:
        return bennies.soak(self.sheet, action.dice)


class ShakeOff(MouseAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Mouse]:
        return bennies.shake_off(self.sheet)


class Give(MouseAction):
    template = "savage/dialogs/give.html"
    form_class = WhichMouseForm

    def check(self) -> None:
        super().check()
        self.sheet.check_conscious()
        if not companions(self.state, self.member):
            raise Refusal(_("Nobody else is with %(name)s.") % {"name": self.member.name})

    def form_options(self) -> dict[str, Any]:
        return {"mice": companions(self.state, self.member)}

    def perform(self, action: Action, form: WhichMouseForm) -> None:
        friend = form.cleaned_data["mouse"]
        (poorer, richer), events = bennies.give(self.sheet, friend.sheet)
        self.member.save(action, poorer, events)
        friend.save(action, richer)
