"""Setting, rewriting, choosing and dropping goals."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.factions import store
from sheets.mausritter.gm.factions.forms.writing import GoalForm, NewGoalForm
from sheets.mausritter.gm.factions.models import Goal
from sheets.mausritter.gm.factions.views.base import FactionAction, GoalAction


@dataclass(frozen=True)
class GoalWritten(Event):
    kind = "goal_written"
    faction: str
    goal: str
    marked: int
    needed: int


def _keep_written(action: Action, goal: Goal) -> None:
    store.keep(action, goal)
    written = GoalWritten(
        faction=goal.faction.name,
        goal=goal.name,
        marked=goal.marked,
        needed=goal.needed,
    )
    action.log(*in_secret(written))


class Add(FactionAction):
    template = "mausritter/factions/dialogs/goal.html"
    form_class = NewGoalForm
    quiet = True

    def perform(self, action: Action, form: NewGoalForm) -> None:
        if self.faction.goals.count() >= store.MOST_GOALS:
            message = _("A faction has up to %(most)s goals. Delete an old one first.")
            raise Refusal(message % {"most": store.MOST_GOALS})
        _keep_written(action, Goal(faction=self.faction, **form.cleaned_data))


class Edit(GoalAction):
    template = "mausritter/factions/dialogs/goal.html"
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
        _keep_written(action, goal)


@dataclass(frozen=True)
class GoalChosen(Event):
    kind = "goal_chosen"
    faction: str
    goal: str


class Choose(GoalAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        if self.goal.finished:
            raise Refusal(_("That goal is already finished."))
        # The old choice is cleared first: a faction never has two.
        for goal in sorted(self.faction.goals.all(), key=lambda each: each is self.goal):
            goal.chosen = goal is self.goal
            store.keep(action, goal)
        action.log(*in_secret(GoalChosen(faction=self.faction.name, goal=self.goal.name)))


@dataclass(frozen=True)
class GoalDeleted(Event):
    kind = "goal_deleted"
    faction: str
    goal: str


class Delete(GoalAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        deleted = GoalDeleted(faction=self.faction.name, goal=self.goal.name)
        action.log(*in_secret(deleted))
        store.discard(action, self.goal)
