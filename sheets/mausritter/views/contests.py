"""Opposed saves and luck rolls."""

from typing import Any

from django import forms

from campaigns.door import Action
from rules.mausritter import contests
from sheets.mausritter.forms.contests import LuckForm, OpposeForm
from sheets.mausritter.views.base import PartyAction
from sheets.mausritter.views.scores import ScoreAction


class Oppose(ScoreAction):
    template = "mausritter/dialogs/oppose.html"
    form_class = OpposeForm

    def form_options(self) -> dict[str, Any]:
        return {
            "rivals": self.allies_of(self.member),
            "initial": {"attribute": self.stat, "rival": ""},
        }

    def perform(self, action: Action, form: forms.Form) -> None:
        data = form.cleaned_data
        rivals = {member.id: member.mouse for member in self.allies_of(self.member)}
        rival = rivals.get(data["rival"]) or contests.stranger(data["score"])
        theirs, mouse = data["attribute"] or self.stat, self.member.mouse
        action.log(*contests.oppose(mouse, self.stat, rival, theirs, action.dice, data["edge"]))


class Luck(PartyAction):
    template = "mausritter/dialogs/luck.html"
    form_class = LuckForm

    def perform(self, action: Action, form: forms.Form) -> None:
        data = form.cleaned_data
        action.log(contests.luck(self.seat.name, data["chance"], action.dice, data["purpose"]))
