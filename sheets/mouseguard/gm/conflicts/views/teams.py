"""What can be done to one side: its goal, its members, their weapons and its disposition."""

from typing import Any

from django import forms
from django.http import Http404, QueryDict

from rules.mouseguard.conflicts import disposition, ending, muster
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.conflicts.teams import Member, Side
from rules.outcomes import Outcome
from sheets.mouseguard.gm.conflicts.forms.arms import ArmsForm
from sheets.mouseguard.gm.conflicts.forms.teams import CorrectionForm, FoesForm, GoalForm, MiceForm
from sheets.mouseguard.gm.conflicts.views.base import TeamAction
from sheets.mouseguard.gm.store import on_patrol


class Menu(TeamAction):
    template = "mouseguard/conflicts/dialogs/team.html"
    http_method_names = ["get"]


class StateGoal(TeamAction):
    template = "mouseguard/conflicts/dialogs/goal.html"
    form_class = GoalForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"goal": self.team.goal}}

    def change(self, conflict: Conflict, form: GoalForm) -> Outcome[Conflict]:
        return muster.state_goal(conflict, self.side, form.cleaned_data["goal"])


class Reinforce(TeamAction):
    template = "mouseguard/conflicts/dialogs/reinforce.html"
    gm_only = True

    def form(self, data: QueryDict | None) -> forms.Form:
        if self.side is Side.OPPOSITION:
            return FoesForm(data)
        enlisted = {member.who for member in self.team.members}
        free = {who: it for who, it in on_patrol(self.state).items() if who not in enlisted}
        return MiceForm(data, mice=free)

    def change(self, conflict: Conflict, form: FoesForm | MiceForm) -> Outcome[Conflict]:
        if isinstance(form, FoesForm):
            return muster.reinforce(conflict, self.side, form.foes())
        mice = muster.enlisted(conflict.kind, form.cleaned_data["mice"])
        return muster.reinforce(conflict, self.side, mice)


class Correct(TeamAction):
    template = "mouseguard/conflicts/dialogs/correct.html"
    form_class = CorrectionForm
    gm_only = True

    def form_options(self) -> dict[str, Any]:
        rolled = {"now": self.team.disposition, "start": self.team.start}
        return {"initial": rolled if self.team.start else {}}

    def change(self, conflict: Conflict, form: CorrectionForm) -> Outcome[Conflict]:
        numbers = {"now": self.team.disposition, "start": self.team.start} | form.edits()
        return disposition.correct(conflict, self.side, **numbers)


class Surrender(TeamAction):
    quiet = False

    def change(self, conflict: Conflict, form: Any) -> Outcome[Conflict]:
        return ending.surrender(conflict, self.side)


class Arm(TeamAction):
    template = "mouseguard/conflicts/dialogs/arms.html"
    form_class = ArmsForm

    @property
    def member(self) -> Member:
        place: int = self.kwargs["place"]
        if place >= len(self.team.members):
            raise Http404
        return self.team.members[place]

    def check(self) -> None:
        super().check()
        self.require_control(self.member)
        muster.check_may_arm(self.conflict)

    def form_options(self) -> dict[str, Any]:
        return {"kind": self.conflict.kind, "member": self.member}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"member": self.member}

    def change(self, conflict: Conflict, form: ArmsForm) -> Outcome[Conflict]:
        arms = {**form.initial, **form.edits()}
        return muster.arm(conflict, self.side, self.kwargs["place"], **arms)
