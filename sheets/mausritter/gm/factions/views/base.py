"""Actions on all the factions, on one, or on one of its goals."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rules.outcomes import Refusal
from sheets.mausritter.gm.base import WorldAction
from sheets.mausritter.gm.factions.models import Faction, Goal
from sheets.mausritter.gm.factions.store import factions_of


class FactionsAction(WorldAction):
    @property
    def factions(self) -> dict[int, Faction]:
        return self.state.once(factions_of)


class FactionAction(FactionsAction):
    faction: Faction

    def check(self) -> None:
        super().check()
        if self.kwargs["faction"] not in self.factions:
            raise Refusal(_("That faction has been deleted."))
        self.faction = self.factions[self.kwargs["faction"]]

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"faction": self.faction}


class GoalAction(FactionAction):
    goal: Goal

    def check(self) -> None:
        super().check()
        goals = {goal.pk: goal for goal in self.faction.goals.all()}
        if self.kwargs["goal"] not in goals:
            raise Refusal(_("That goal has been deleted."))
        self.goal = goals[self.kwargs["goal"]]

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"goal": self.goal}
