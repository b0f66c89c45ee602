"""The Factions page, where the GM writes factions and their goals."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.fields import CountField, NameField, TextField
from campaigns.forms import EditingForm
from campaigns.live.regions import Audience
from campaigns.models import NAME_LENGTH
from campaigns.recently_deleted import check_below_limit
from campaigns.registry import Deletable, Feature, Tab
from campaigns.state import CampaignState
from rules.mausritter.factions import goals
from rules.mausritter.factions.examples import EXAMPLES
from rules.mausritter.factions.goals import LENGTHS
from rules.mausritter.factions.resources import check_resources
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.base import SecretRegion, TabPage, is_gm_at_a_table
from sheets.mausritter.gm.factions import store
from sheets.mausritter.gm.factions.models import NOTE_LENGTH, Faction, Goal
from sheets.mausritter.gm.factions.store import (
    FACTION_URL,
    GOAL_URL,
    FactionAction,
    FactionsAction,
    GoalAction,
)


class FactionsPage(TabPage):
    template = "mausritter/pages/factions.html"
    tab = "mausritter:factions"
    gm_only = True


class Factions(SecretRegion):
    name = "factions"
    template = "mausritter/gm/factions/writing.html#overview"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"factions": state.once(store.factions_of)}


# Factions


class ExamplesForm(forms.Form):
    examples = forms.MultipleChoiceField(
        label=_("Three or four make a lively map"),
        choices=[(key, example.name) for key, example in EXAMPLES.items()],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one, or write your own.")},
    )


class AddExamples(FactionsAction):
    template = "mausritter/gm/factions/writing.html#examples_dialog"
    form_class = ExamplesForm
    quiet = True

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"examples": EXAMPLES, "in_play": {each.name for each in self.factions.values()}}

    def perform(self, action: Action, form: ExamplesForm) -> None:
        for key, example in EXAMPLES.items():
            if key in form.cleaned_data["examples"]:
                store.found(action, example.name, example.resources, example.goals)


class LinesField(TextField):
    """A name on each line."""

    def clean(self, value: Any) -> list[str]:
        lines = [" ".join(line.split()) for line in super().clean(value).splitlines()]
        if any(len(line) > NAME_LENGTH for line in lines):
            raise ValidationError(_("Keep each line to %(most)s letters.") % {"most": NAME_LENGTH})
        return [line for line in lines if line]


def _length_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("Marks needed"),
        choices=[(length, length) for length in LENGTHS],
        coerce=int,
        initial=3,
        widget=forms.RadioSelect,
    )


class FactionForm(EditingForm):
    name = NameField(label=_("Name"))
    resources = LinesField(
        label=_("Resources"),
        help_text=_("One on each line. With three, it can field a warband."),
        required=False,
        max_length=NOTE_LENGTH,
        widget=forms.Textarea({"rows": 4}),
    )
    note = TextField(
        label=_("Note"),
        required=False,
        max_length=NOTE_LENGTH,
        widget=forms.Textarea({"rows": 2}),
    )


class NewFactionForm(FactionForm):
    goal = NameField(label=_("First goal"), required=False)
    needed = _length_field()


class WriteFaction(FactionsAction):
    template = "mausritter/gm/factions/writing.html#faction_dialog"
    form_class = NewFactionForm
    quiet = True

    def perform(self, action: Action, form: NewFactionForm) -> None:
        data = form.cleaned_data
        first_goals = [goals.Goal(data["goal"], data["needed"])] if data["goal"] else []
        store.found(action, data["name"], data["resources"], first_goals, data["note"])


@dataclass(frozen=True)
class FactionEdited(Event):
    kind = "faction_edited"

    faction: str


class EditFaction(FactionAction):
    template = "mausritter/gm/factions/writing.html#faction_dialog"
    form_class = FactionForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        row = self.faction
        return {"initial": row.columns() | {"resources": "\n".join(row.resources)}}

    def perform(self, action: Action, form: FactionForm) -> None:
        if form.has_changed():
            form.write(self.faction)
            check_resources(self.faction.resources, about="resources")
            store.save(action, self.faction)
            action.log(*in_secret(FactionEdited(faction=self.faction.name)))


@dataclass(frozen=True)
class FactionDeleted(Event):
    kind = "faction_deleted"

    faction: str


class DeleteFaction(FactionAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        faction = self.faction
        action.log(*in_secret(FactionDeleted(faction=faction.name)))
        for goal in Goal.objects.filter(rival=faction):
            goal.rival, goal.opposing = None, []
            store.save(action, goal)
        for goal in faction.goals.all():
            store.delete(action, goal)
        action.touch(f"faction-founded:{faction.pk}")
        store.delete(action, faction)
        recently_deleted.save_copy_of_rows(action, "factions.faction", faction.name)


# Goals


class NewGoalForm(forms.Form):
    name = NameField(label=_("Goal"))
    needed = _length_field()


class GoalForm(EditingForm, NewGoalForm):
    marked = CountField(label=_("Marks so far"), most=max(LENGTHS))


@dataclass(frozen=True)
class GoalWritten(Event):
    kind = "goal_written"

    faction: str
    goal: str
    marked: int
    needed: int


def _save_written(action: Action, goal: Goal) -> None:
    store.save(action, goal)
    written = GoalWritten(
        faction=goal.faction.name, goal=goal.name, marked=goal.marked, needed=goal.needed
    )
    action.log(*in_secret(written))


class AddGoal(FactionAction):
    template = "mausritter/gm/factions/writing.html#goal_dialog"
    form_class = NewGoalForm
    quiet = True

    def perform(self, action: Action, form: NewGoalForm) -> None:
        if self.faction.goals.count() >= store.MOST_GOALS:
            message = _("A faction has up to %(most)s goals. Delete an old one first.")
            raise Refusal(message % {"most": store.MOST_GOALS})
        _save_written(action, Goal(faction=self.faction, **form.cleaned_data))


class EditGoal(GoalAction):
    template = "mausritter/gm/factions/writing.html#goal_dialog"
    form_class = GoalForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"initial": self.goal.columns()}

    def perform(self, action: Action, form: GoalForm) -> None:
        if not form.has_changed():
            return
        goal = self.goal
        form.write(goal)
        if goal.marked > goal.needed:
            message = _("It has room for only %(needed)s marks.")
            raise Refusal(message % {"needed": goal.needed}, about="marked")
        goal.rewarded = goal.rewarded and goal.finished
        _save_written(action, goal)


@dataclass(frozen=True)
class GoalChosen(Event):
    kind = "goal_chosen"

    faction: str
    goal: str


class ChooseGoal(GoalAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        if self.goal.finished:
            raise Refusal(_("That goal is already finished."))
        # The old choice is cleared first: a faction never has two.
        for goal in sorted(self.faction.goals.all(), key=lambda each: each is self.goal):
            goal.chosen = goal is self.goal
            store.save(action, goal)
        action.log(*in_secret(GoalChosen(faction=self.faction.name, goal=self.goal.name)))


@dataclass(frozen=True)
class GoalDeleted(Event):
    kind = "goal_deleted"

    faction: str
    goal: str


class DeleteGoal(GoalAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        deleted = GoalDeleted(faction=self.faction.name, goal=self.goal.name)
        action.log(*in_secret(deleted))
        store.delete(action, self.goal)
        recently_deleted.save_copy_of_rows(action, "factions.goal", self.goal.name)


# Bringing them back from Recently deleted


def _fit_faction(action: Action, faction: Faction) -> None:
    check_below_limit(Faction.objects.filter(campaign=action.campaign), store.MOST_FACTIONS)


def _fit_goal(action: Action, goal: Goal) -> None:
    check_below_limit(goal.faction.goals.all(), store.MOST_GOALS)
    goal.chosen = goal.chosen and not goal.faction.goals.filter(chosen=True).exists()
    if goal.rival_id is None:
        goal.opposing = []


_put_back = partial(recently_deleted.put_rows_back, {Faction: _fit_faction, Goal: _fit_goal})

FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/factions/", FactionsPage.as_view(), name="factions"),
        path("c/<slug:slug>/factions/add/", AddExamples.as_view(), name="add-factions"),
        path("c/<slug:slug>/factions/write/", WriteFaction.as_view(), name="write-faction"),
        path(f"{FACTION_URL}edit/", EditFaction.as_view(), name="edit-faction"),
        path(f"{FACTION_URL}delete/", DeleteFaction.as_view(), name="delete-faction"),
        path(f"{FACTION_URL}goals/add/", AddGoal.as_view(), name="add-goal"),
        path(f"{GOAL_URL}edit/", EditGoal.as_view(), name="edit-goal"),
        path(f"{GOAL_URL}choose/", ChooseGoal.as_view(), name="choose-goal"),
        path(f"{GOAL_URL}delete/", DeleteGoal.as_view(), name="delete-goal"),
    ],
    tabs=[Tab("mausritter:factions", _("Factions"), "flag", 60, is_gm_at_a_table)],
    regions=[Factions()],
    wording=["mausritter/gm/factions/writing.html"],
    deletables={
        "factions.faction": Deletable(_("Faction"), _put_back, typed_in=True),
        "factions.goal": Deletable(_("Goal"), _put_back, typed_in=True),
    },
)
