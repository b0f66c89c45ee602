"""Settling the day's end."""

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.outcomes import Refusal
from sheets.mausritter.gm.base import WorldAction
from sheets.mausritter.gm.clock import dues
from sheets.mausritter.gm.clock.forms import DueForm


class ApplyDues(WorldAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        outstanding = dues.outstanding(self.party)
        if not outstanding:
            raise Refusal(_("Nothing is due."))
        dues.apply(action, outstanding)


class DueAction(WorldAction):
    form_class = DueForm
    quiet = True

    def due(self, form: forms.Form) -> dues.Due:
        for due in dues.outstanding(self.party):
            if due.key == form.cleaned_data["due"]:
                return due
        raise Refusal(_("That has already been settled."))


class WaiveDue(DueAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        dues.waive(action, self.due(form))


class EatLate(DueAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        due = self.due(form)
        if due.larder is None:
            raise Refusal(_("There is no food for %(name)s.") % {"name": due.member.name})
        dues.feed(action, due.member, due.larder)
