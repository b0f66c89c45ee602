"""Rolling each side's disposition, and correcting it by hand."""

from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.forms import EditingForm, set_choices
from campaigns.registry import Feature
from rules.mouseguard.conflicts import disposition
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.conflicts.kinds import Kind
from rules.mouseguard.conflicts.teams import MOST_DISPOSITION, Side
from rules.mouseguard.efforts import Effort
from rules.mouseguard.guard import Guard
from rules.mouseguard.skills import NAMES, Ability
from rules.outcomes import Outcome
from sheets.mouseguard.base import radios
from sheets.mouseguard.documents import CONFLICT, SETTINGS
from sheets.mouseguard.gm.base import on_patrol
from sheets.mouseguard.gm.conflicts.base import (
    CONFLICT_PATH,
    MOUSE_PATH,
    TEAM_PATH,
    ConflictAction,
    MouseRoll,
    MouseRollForm,
    TeamAction,
)
from sheets.mouseguard.rolls import Pool


class DispositionForm(MouseRollForm):
    base = radios(label=_("Add to the successes"), coerce=Ability)

    def __init__(self, *args: Any, kind: Kind = Kind.FIGHT, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        guard: Guard = kwargs["guard"]
        set_choices(
            self, "base", {base: f"{NAMES[base]} {guard.rating(base)}" for base in kind.bases}
        )
        self.initial["base"] = max(kind.bases, key=guard.rating)


class RollDisposition(MouseRoll):
    template = "mouseguard/gm/conflicts/disposition.html#patrol_dialog"
    form_class = DispositionForm

    def check(self) -> None:
        super().check()
        disposition.check_due(self.conflict, Side.PATROL)
        self.roller = disposition.roller(self.conflict, on_patrol(self.state), self.member.key)

    def form_options(self) -> dict[str, Any]:
        return super().form_options() | {"kind": self.conflict.kind}

    def pool(self, effort: Effort) -> Pool:
        return super().pool(disposition.equipped(self.roller, effort))

    def perform(self, action: Action, form: DispositionForm) -> None:
        before, mice = CONFLICT.whole(self.state), on_patrol(self.state)
        base = form.cleaned_data["base"]
        (conflict, guard), events = disposition.roll_for_patrol(
            before, mice, self.member.key, form.effort, base, self.sixes, action.dice
        )
        self.member.save(action, guard)
        CONFLICT.save(action, conflict, events)


class TheirDispositionForm(forms.Form):
    base = CountField(
        label=_("Add to the successes"),
        help_text=_("An animal’s Nature, or a mouse’s Will or Health."),
        most=MOST_DISPOSITION,
    )
    enemy = forms.BooleanField(label=_("An enemy that Circles turned up: +3"), required=False)


class RollTheirDisposition(ConflictAction):
    template = "mouseguard/gm/conflicts/disposition.html#opposition_dialog"
    form_class = TheirDispositionForm

    def check(self) -> None:
        super().check()
        disposition.check_due(self.conflict, Side.OPPOSITION)

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"base": self.conflict.opposition.members[0].rating}}

    def perform(self, action: Action, form: TheirDispositionForm) -> None:
        conflict, sixes = CONFLICT.whole(self.state), SETTINGS.whole(self.state).sixes
        base, enemy = form.cleaned_data["base"], form.cleaned_data["enemy"]
        rolled = disposition.roll_for_opposition(conflict, base, enemy, sixes, action.dice)
        CONFLICT.save(action, *rolled)


class CorrectionForm(EditingForm):
    now = CountField(label=_("Disposition now"), most=MOST_DISPOSITION)
    start = CountField(label=_("At the start"), least=1, most=MOST_DISPOSITION)


class CorrectDisposition(TeamAction):
    template = "mouseguard/gm/conflicts/disposition.html#correct_dialog"
    form_class = CorrectionForm
    gm_only = True

    def form_options(self) -> dict[str, Any]:
        rolled = {"now": self.team.disposition, "start": self.team.start}
        return {"initial": rolled if self.team.start else {}}

    def change(self, conflict: Conflict, form: CorrectionForm) -> Outcome[Conflict]:
        numbers = {"now": self.team.disposition, "start": self.team.start} | form.edits()
        return disposition.correct(conflict, self.side, **numbers)


FEATURE = Feature(
    urls=[
        path(f"{MOUSE_PATH}disposition/", RollDisposition.as_view(), name="disposition"),
        path(
            f"{CONFLICT_PATH}disposition/", RollTheirDisposition.as_view(), name="their-disposition"
        ),
        path(f"{TEAM_PATH}correct/", CorrectDisposition.as_view(), name="correct-disposition"),
    ],
    wording=["mouseguard/gm/conflicts/disposition.html"],
)
