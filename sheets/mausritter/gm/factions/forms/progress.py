"""The roll between sessions, and the players' meddling."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.mausritter.factions.goals import INTERFERENCE, Effort
from sheets.mausritter.forms import PreviewedForm
from sheets.mausritter.gm.factions.models import Faction, Goal


class InterferenceForm(forms.Form):
    marks = forms.TypedChoiceField(
        choices=[(sign * marks, marks) for sign in (1, -1) for marks in INTERFERENCE], coerce=int
    )


def _ticks(label: Any, resources: Sequence[str], ticked: Iterable[str]) -> forms.Field:
    return forms.MultipleChoiceField(
        label=label,
        choices=[(name, name) for name in resources],
        initial=[name for name in ticked if name in resources],
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("Its resources have just changed. Tick them again.")},
    )


class Plan:
    """One goal's fields in a `TurnForm`. They start as they were left last time."""

    def __init__(self, form: PreviewedForm, goal: Goal, factions: Mapping[int, Faction]) -> None:
        self.form, self.goal = form, goal
        own = goal.faction.resources
        others = {str(pk): each for pk, each in factions.items() if pk != goal.faction_id}
        self.acts = self._add("acts", forms.BooleanField(initial=True, required=False))
        relevant = [name for name in own if name not in goal.idle]
        self.helping = self._add("helping", _ticks(_("Resources that help"), own, relevant))
        self.against = self._add(
            "rival",
            forms.ChoiceField(
                label=_("Against"),
                choices=[("", _("No rival")), *((pk, each.name) for pk, each in others.items())],
                initial=goal.rival_id,
                required=False,
            ),
        )
        self.rival = others.get(str(self.against.value()))
        self.opposing = None
        if self.rival:
            # Named for the rival, so that choosing another drops the old one's ticks.
            ticks = _ticks(_("Its resources that resist"), self.rival.resources, goal.opposing)
            self.opposing = self._add(f"opposing-{self.rival.pk}", ticks)

    @property
    def effort(self) -> Effort:
        rival = self.rival.name if self.rival else ""
        return Effort(self._ticked(self.helping), rival, self._ticked(self.opposing))

    def remember(self) -> None:
        effort, goal = self.effort, self.goal
        goal.idle = [name for name in goal.faction.resources if name not in effort.helping]
        goal.rival, goal.opposing = self.rival, list(effort.opposing)

    def _add(self, part: str, field: forms.Field) -> forms.BoundField:
        name = f"{part}-{self.goal.pk}"
        self.form.fields[name] = field
        return self.form[name]

    def _ticked(self, field: forms.BoundField | None) -> tuple[str, ...]:
        return () if field is None else tuple(dict.fromkeys(self.form.so_far(field.name) or ()))


class TurnForm(PreviewedForm):
    def __init__(
        self, *args: Any, goals: Iterable[Goal], factions: Mapping[int, Faction], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.plans = [Plan(self, goal, factions) for goal in goals]

    def acting(self) -> list[Plan]:
        return [plan for plan in self.plans if self.so_far(plan.acts.name)]
