"""Attributes and HP: saves and corrections."""

from typing import Any

from django import forms

from campaigns.door import Action
from rules.mausritter import saves
from rules.mausritter.mouse import correct_score
from rules.mausritter.scores import Stat
from sheets.mausritter.forms.mouse import NudgeForm, SaveForm, ScoreForm
from sheets.mausritter.store import save_mouse
from sheets.mausritter.views.base import MouseAction, edited


class ScoreAction(MouseAction):
    @property
    def stat(self) -> Stat:
        return Stat(self.kwargs["stat"])

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"stat": self.stat}


class Save(ScoreAction):
    form_class = SaveForm

    def perform(self, action: Action, form: forms.Form) -> None:
        _, events = saves.save(self.member.mouse, self.stat, action.dice, form.cleaned_data["edge"])
        action.log(*events)


class Nudge(ScoreAction):
    form_class = NudgeForm
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        mouse = self.member.mouse
        current = mouse.scores[self.stat].current + form.cleaned_data["by"]
        save_mouse(action, self.member, correct_score(mouse, self.stat, current=current))


class SetScore(ScoreAction):
    template = "mausritter/dialogs/score.html"
    form_class = ScoreForm
    refusal_field = "current"

    def form_options(self) -> dict[str, Any]:
        score = self.member.mouse.scores[self.stat]
        return {"initial": {"current": score.current, "maximum": score.maximum}}

    def perform(self, action: Action, form: forms.Form) -> None:
        mouse = self.member.mouse
        current = edited(form, "current", mouse.scores[self.stat].current)
        maximum = edited(form, "maximum", mouse.scores[self.stat].maximum)
        corrected = correct_score(mouse, self.stat, current=current, maximum=maximum)
        save_mouse(action, self.member, corrected)
