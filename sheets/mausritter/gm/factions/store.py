"""Loading and saving factions, and the base views that find a faction or a goal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.models import Campaign
from rules.mausritter.factions import goals
from rules.mausritter.factions.resources import check_resources
from rules.outcomes import Event, Outcome, Refusal, in_secret
from sheets.mausritter.gm.base import GmAction
from sheets.mausritter.gm.factions.models import Faction, Goal

MOST_FACTIONS = 16
MOST_GOALS = 20

FACTION_URL = "c/<slug:slug>/factions/<int:faction>/"
GOAL_URL = f"{FACTION_URL}goals/<int:goal>/"


def factions_of(campaign: Campaign) -> dict[int, Faction]:
    factions = Faction.objects.filter(campaign=campaign).prefetch_related("goals")
    return {faction.pk: faction for faction in factions.order_by("pk")}


def save(action: Action, row: Faction | Goal) -> None:
    was_rival = (row.stored or {}).get("rival_id")
    action.save(row)
    _name_things(action, row, was_rival)


def delete(action: Action, row: Faction | Goal) -> None:
    _name_things(action, row, None)
    action.delete(row)


def _name_things(action: Action, row: Faction | Goal, was_rival: int | None) -> None:
    """For undo: a faction and its goals are one thing, and a goal needs its rival to exist."""
    own, rival = (row.faction_id, row.rival_id) if isinstance(row, Goal) else (row.pk, None)
    action.touch(f"faction:{own}")
    action.lean_on(*(f"faction-founded:{pk}" for pk in (was_rival, rival) if pk))
    # Entries stored by version 1 changed all of a campaign's factions as this one thing.
    action.lean_on(f"factions:{action.campaign.pk}")


def save_progress(action: Action, row: Goal, outcome: Outcome[goals.Goal]) -> None:
    goal, events = outcome
    row.marked = goal.marked
    save(action, row)
    action.log(*events)


def save_resources(action: Action, faction: Faction, outcome: Outcome[list[str]]) -> None:
    faction.resources, events = outcome
    save(action, faction)
    action.log(*events)


@dataclass(frozen=True)
class FactionFounded(Event):
    kind = "faction_founded"

    faction: str


def found(
    action: Action,
    name: str,
    resources: Sequence[str],
    first_goals: Sequence[goals.Goal],
    note: str = "",
) -> Faction:
    if Faction.objects.filter(campaign=action.campaign).count() >= MOST_FACTIONS:
        raise Refusal(_("A campaign has up to %(most)s factions.") % {"most": MOST_FACTIONS})
    check_resources(resources, about="resources")
    faction = Faction(campaign=action.campaign, name=name, note=note, resources=list(resources))
    save(action, faction)
    action.touch(f"faction-founded:{faction.pk}")
    for goal in first_goals:
        save(action, Goal(faction=faction, name=goal.name, needed=goal.needed, marked=goal.marked))
    action.log(*in_secret(FactionFounded(faction=name)))
    return faction


class FactionsAction(GmAction):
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
