"""How goals get on: the roll between sessions, the players' meddling, and the reward."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter.factions import resources
from rules.mausritter.factions.goals import interfere, work_towards
from rules.outcomes import Refusal
from sheets.mausritter.gm.factions import store
from sheets.mausritter.gm.factions.forms.progress import InterferenceForm, TurnForm
from sheets.mausritter.gm.factions.forms.writing import RewardForm
from sheets.mausritter.gm.factions.models import Goal
from sheets.mausritter.gm.factions.views.base import FactionsAction, GoalAction


class Turn(FactionsAction):
    """Every faction rolls for its current goal."""

    template = "mausritter/factions/dialogs/turn.html"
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


class RollOne(GoalAction, Turn):
    def goals(self) -> list[Goal]:
        return [self.goal]


class Interfere(GoalAction):
    template = "mausritter/factions/dialogs/interfere.html"
    form_class = InterferenceForm

    def perform(self, action: Action, form: InterferenceForm) -> None:
        meddled = interfere(self.faction.name, self.goal.read(), form.cleaned_data["marks"])
        store.save_progress(action, self.goal, meddled)


class Reward(GoalAction):
    template = "mausritter/factions/dialogs/reward.html"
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
        store.keep(action, self.goal)
