"""Progress towards goals: the roll between sessions, the players' meddling, and the reward."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import NameField
from campaigns.forms import set_choices
from campaigns.registry import Feature
from rules.mausritter.factions import resources
from rules.mausritter.factions.goals import INTERFERENCE, Effort, interfere, work_towards
from rules.outcomes import Refusal
from sheets.mausritter.forms import PreviewedForm
from sheets.mausritter.gm.factions import store
from sheets.mausritter.gm.factions.models import Faction, Goal
from sheets.mausritter.gm.factions.store import GOAL_URL, FactionsAction, GoalAction


def _resources_field(label: Any, resources: Sequence[str], ticked: Iterable[str]) -> forms.Field:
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
        self.helping = self._add(
            "helping", _resources_field(_("Resources that help"), own, relevant)
        )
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
            ticks = _resources_field(
                _("Its resources that resist"), self.rival.resources, goal.opposing
            )
            self.opposing = self._add(f"opposing-{self.rival.pk}", ticks)

    @property
    def effort(self) -> Effort:
        rival = self.rival.name if self.rival else ""
        return Effort(self._ticked(self.helping), rival, self._ticked(self.opposing))

    def remember(self) -> None:
        """Notes the choices on the goal, for its next roll."""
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


class FactionTurn(FactionsAction):
    """Every faction rolls for its current goal."""

    template = "mausritter/gm/factions/progress.html#turn_dialog"
    form_class = TurnForm

    def goals(self) -> list[Goal]:
        return [goal for faction in self.factions.values() if (goal := faction.current_goal)]

    def form_options(self) -> dict[str, Any]:
        if not self.goals():
            raise Refusal(_("No faction has a goal to work towards. Give one a goal first."))
        return {"goals": self.goals(), "factions": self.factions}

    def perform(self, action: Action, form: TurnForm) -> None:
        if not form.acting():
            raise Refusal(_("Tick at least one faction."))
        for plan in form.acting():
            row = plan.goal
            plan.remember()
            worked = work_towards(row.faction.name, row.read(), plan.effort, action.dice)
            store.save_progress(action, row, worked)


class RollGoal(GoalAction, FactionTurn):
    def goals(self) -> list[Goal]:
        return [self.goal]


class InterferenceForm(forms.Form):
    marks = forms.TypedChoiceField(
        choices=[(sign * marks, marks) for sign in (1, -1) for marks in INTERFERENCE], coerce=int
    )


class Interfere(GoalAction):
    template = "mausritter/gm/factions/progress.html#interfere_dialog"
    form_class = InterferenceForm

    def perform(self, action: Action, form: InterferenceForm) -> None:
        meddled = interfere(self.faction.name, self.goal.read(), form.cleaned_data["marks"])
        store.save_progress(action, self.goal, meddled)


class RewardForm(forms.Form):
    gained = NameField(label=_("The resource that it gains"))
    lost = forms.ChoiceField(label=_("A rival loses"), required=False)
    left = NameField(
        label=_("Or it only changes, into"),
        help_text=_("Leave this empty to remove the rival’s resource."),
        required=False,
    )

    def __init__(self, *args: Any, rivals: Iterable[Faction], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        groups = [
            (rival.name, [(f"{rival.pk}:{name}", name) for name in rival.resources])
            for rival in rivals
            if rival.resources
        ]
        set_choices(self, "lost", [("", _("Nothing")), *groups])

    def clean_left(self) -> str:
        left: str = self.cleaned_data["left"]
        if left and not self.cleaned_data.get("lost"):
            raise ValidationError(_("Choose which of a rival’s resources changes."))
        return left

    def loss(self) -> tuple[int, str] | None:
        """The rival's id, and its resource."""
        rival, _colon, resource = self.cleaned_data["lost"].partition(":")
        return (int(rival), resource) if rival else None


class RewardGoal(GoalAction):
    template = "mausritter/gm/factions/progress.html#reward_dialog"
    form_class = RewardForm

    def check(self) -> None:
        super().check()
        if not self.goal.awaits_reward:
            raise Refusal(_("That goal has no reward waiting."))

    def form_options(self) -> dict[str, Any]:
        others = [each for each in self.factions.values() if each is not self.faction]
        return {"rivals": sorted(others, key=lambda each: each.pk != self.goal.rival_id)}

    def perform(self, action: Action, form: RewardForm) -> None:
        faction, data = self.faction, form.cleaned_data
        gained = resources.gain(faction.name, faction.resources, data["gained"])
        store.save_resources(action, faction, gained)
        if loss := form.loss():
            rival, resource = self.factions[loss[0]], loss[1]
            lost = resources.lose(rival.name, rival.resources, resource, data["left"])
            store.save_resources(action, rival, lost)
        self.goal.rewarded = True
        store.save(action, self.goal)


FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/factions/turn/", FactionTurn.as_view(), name="faction-turn"),
        path(f"{GOAL_URL}roll/", RollGoal.as_view(), name="roll-goal"),
        path(f"{GOAL_URL}interfere/", Interfere.as_view(), name="interfere"),
        path(f"{GOAL_URL}reward/", RewardGoal.as_view(), name="reward-goal"),
    ],
    wording=["mausritter/gm/factions/progress.html"],
)
