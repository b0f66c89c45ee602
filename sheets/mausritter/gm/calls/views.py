from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter.scores import Stat
from rules.outcomes import Event, Refusal
from sheets.mausritter.gm.base import WorldAction
from sheets.mausritter.gm.calls import asking
from sheets.mausritter.gm.calls.forms import AskForm
from sheets.mausritter.gm.calls.models import Call


class AskForSave(WorldAction):
    template = "mausritter/calls/ask.html"
    form_class = AskForm

    def form_options(self) -> dict[str, Any]:
        return {"holders": self.party.creatures(), "initial": {"choose": True, "to": self.everyone}}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"everyone": self.everyone}

    def perform(self, action: Action, form: forms.Form) -> None:
        data = form.cleaned_data
        call = Call(**{name: data[name] for name in ("stat", "edge", "reason", "penalty")})
        chosen = [each for each in self.party.creatures() if each.id in data["to"]]
        asking.ask(action, self.party, call, chosen)


class CallAction(WorldAction):
    def check(self) -> None:
        super().check()
        self.call = get_object_or_404(Call, campaign=self.state.campaign, pk=self.kwargs["call"])
        if self.call.closed:
            raise Refusal(_("The GM no longer needs that save."))
        answers = list(self.call.answers.order_by("pk"))
        self.asked = asking.by_call(answers, self.party).get(self.call, [])


class AnswerCall(CallAction):
    gm_only = False

    def perform(self, action: Action, form: forms.Form) -> None:
        member = self.controlled(self.kwargs["carrier"])
        asked = next((each for each in self.asked if each.member is member), None)
        if asked is None:
            raise Http404
        asking.answer(action, asked)


class RollForTheRest(CallAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        waiting = [each for each in self.asked if each.waiting]
        if not waiting:
            raise Refusal(_("Everyone has rolled."))
        for each in waiting:
            asking.answer(action, each)


@dataclass(frozen=True)
class SaveClosed(Event):
    kind = "save_closed"
    stat: Stat
    results: list[tuple[str, bool | None]]


class CloseCall(CallAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        asking.close(action, self.call)
        results = [[each.member.name, each.answer.passed] for each in self.asked]
        action.log(SaveClosed(stat=self.call.stat, results=results))
