"""A conflict from its beginning to its end."""

from typing import Any

from django.urls import reverse

from campaigns.door import Action
from rules.mouseguard.conflicts import manoeuvres, muster
from rules.mouseguard.conflicts.conflict import Conflict, Stage
from rules.outcomes import Outcome
from sheets.mouseguard.gm.base import TabPage
from sheets.mouseguard.gm.conflicts import pacing
from sheets.mouseguard.gm.conflicts.forms.actions import SpendForm
from sheets.mouseguard.gm.conflicts.forms.teams import BeginForm
from sheets.mouseguard.gm.conflicts.views.base import ConflictAction, TeamAction
from sheets.mouseguard.gm.store import CONFLICT, on_patrol


class ConflictPage(TabPage):
    template = "mouseguard/conflicts/page.html"
    tab = "mouseguard:conflict"


class Begin(ConflictAction):
    template = "mouseguard/conflicts/dialogs/begin.html"
    form_class = BeginForm

    def check(self) -> None:
        super().check()
        muster.check_none(self.conflict)

    def form_options(self) -> dict[str, Any]:
        return {"mice": on_patrol(self.state)}

    def change(self, conflict: Conflict, form: BeginForm) -> Outcome[Conflict]:
        data = form.cleaned_data
        return muster.begin(conflict, data["kind"], data["mice"], data["goal"], form.opposition())

    def perform(self, action: Action, form: BeginForm) -> str:
        super().perform(action, form)
        return reverse("mouseguard:conflict", args=[action.campaign.slug])


class Resolve(ConflictAction):
    """The acting mouse passes up its second chances."""

    gm_only = False

    def check(self) -> None:
        super().check()
        self.conflict.require(Stage.DICE)
        self.require_control(self.conflict.patrol.actor)

    def perform(self, action: Action, form: Any) -> None:
        pacing.land(action, CONFLICT.whole(self.state))


class Spend(TeamAction):
    template = "mouseguard/conflicts/dialogs/spend.html"
    form_class = SpendForm

    def check(self) -> None:
        super().check()
        manoeuvres.check_due(self.conflict, self.side)

    def form_options(self) -> dict[str, Any]:
        targets = manoeuvres.targets(self.conflict, self.side.other, on_patrol(self.state))
        rivals = self.conflict.team(self.side.other)
        return {"points": self.team.points, "targets": targets, "rivals": rivals}

    def change(self, conflict: Conflict, form: SpendForm) -> Outcome[Conflict]:
        return manoeuvres.spend(conflict, self.side, on_patrol(self.state), **form.cleaned_data)


class Close(ConflictAction):
    quiet = False

    def change(self, conflict: Conflict, form: Any) -> Outcome[Conflict]:
        return muster.close(conflict)
