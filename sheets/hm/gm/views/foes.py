"""The GM's running of a contest."""

from dataclasses import asdict, replace
from typing import Any

from django import forms

from campaigns.door import Action
from rules.hm import contests
from rules.hm.contenders import Arms
from rules.hm.contests import Contest, Foe
from rules.outcomes import Outcome
from sheets.hm.forms.table import HarmForm, RecoveryForm
from sheets.hm.gm import former_foes
from sheets.hm.gm.forms import EditFoeForm, FoeForm, StruggleForm
from sheets.hm.gm.store import CONTEST
from sheets.hm.gm.views.base import GmAction


class ContestAction(GmAction):
    quiet = True

    @property
    def contest(self) -> Contest:
        return CONTEST.whole(self.state)

    @property
    def foe(self) -> Foe:
        return self.contest.foe(self.kwargs["key"])

    def change(self, form: Any) -> Outcome[Contest]:
        raise NotImplementedError

    def perform(self, action: Action, form: Any) -> None:
        contest, events = self.change(form)
        staying = {foe.key for foe in contest.foes}
        former_foes.keep(action, *(foe for foe in self.contest.foes if foe.key not in staying))
        CONTEST.save(action, contest, events)


class AddFoe(ContestAction):
    template = "hm/contest/add_foe.html"
    form_class = FoeForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"arms": Arms.NONE, "dice": 4, "rating": 2}}

    def change(self, form: FoeForm) -> Outcome[Contest]:
        return contests.add_foe(self.contest, Foe(**form.cleaned_data))


class EditFoe(ContestAction):
    template = "hm/contest/edit_foe.html"
    form_class = EditFoeForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": asdict(self.foe)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"foe": self.foe}

    def change(self, form: EditFoeForm) -> Outcome[Contest]:
        return contests.change_foe(self.contest, replace(self.foe, **form.edits()))


class HarmFoe(ContestAction):
    form_class = HarmForm

    def change(self, form: HarmForm) -> Outcome[Contest]:
        return contests.harm_foe(self.contest, self.kwargs["key"], form.cleaned_data["amount"])


class RestoreFoe(ContestAction):
    form_class = RecoveryForm

    def change(self, form: RecoveryForm) -> Outcome[Contest]:
        return contests.restore_foe(self.contest, self.kwargs["key"], form.cleaned_data["amount"])


class RemoveFoe(ContestAction):
    def change(self, form: Any) -> Outcome[Contest]:
        return contests.remove_foe(self.contest, self.kwargs["key"])


class SetStruggle(ContestAction):
    form_class = StruggleForm

    def change(self, form: StruggleForm) -> Outcome[Contest]:
        return contests.set_struggle(self.contest, form.cleaned_data["struggle"])


class EndContest(ContestAction):
    def change(self, form: Any) -> Outcome[Contest]:
        return contests.end(self.contest)

    def perform(self, action: Action, form: Any) -> None:
        super().perform(action, form)
        action.touch(CONTEST.thing(action.campaign))
