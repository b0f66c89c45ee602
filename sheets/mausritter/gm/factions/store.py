"""Loading factions, and changing them through the door."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.models import Campaign
from rules.mausritter.factions import goals
from rules.mausritter.factions.resources import check_resources
from rules.outcomes import Event, Outcome, Refusal, in_secret
from sheets.mausritter.gm.factions.models import Faction, Goal

MOST_FACTIONS = 16
MOST_GOALS = 20


def factions_of(campaign: Campaign) -> dict[int, Faction]:
    factions = Faction.objects.filter(campaign=campaign).prefetch_related("goals")
    return {faction.pk: faction for faction in factions.order_by("pk")}


def keep(action: Action, row: Faction | Goal) -> None:
    was_rival = (row.stored or {}).get("rival_id")
    action.save(row)
    _mark(action, row, was_rival)


def discard(action: Action, row: Faction | Goal) -> None:
    _mark(action, row, None)
    action.delete(row)


def save_progress(action: Action, row: Goal, outcome: Outcome[goals.Goal]) -> None:
    goal, events = outcome
    row.marked = goal.marked
    keep(action, row)
    action.log(*events)


def save_resources(action: Action, faction: Faction, outcome: Outcome[list[str]]) -> None:
    faction.resources, events = outcome
    keep(action, faction)
    action.log(*events)


@dataclass(frozen=True)
class FactionFounded(Event):
    kind = "faction_founded"
    faction: str


def found(
    action: Action, name: str, resources: Sequence[str], aims: Sequence[goals.Goal], note: str = ""
) -> Faction:
    if Faction.objects.filter(campaign=action.campaign).count() >= MOST_FACTIONS:
        raise Refusal(_("A campaign has up to %(most)s factions.") % {"most": MOST_FACTIONS})
    check_resources(resources, about="resources")
    faction = Faction(campaign=action.campaign, name=name, note=note, resources=list(resources))
    keep(action, faction)
    action.touch(f"faction-founded:{faction.pk}")
    for goal in aims:
        keep(action, Goal(faction=faction, name=goal.name, needed=goal.needed, marked=goal.marked))
    action.log(*in_secret(FactionFounded(faction=name)))
    return faction


@dataclass(frozen=True)
class FactionDeleted(Event):
    kind = "faction_deleted"
    faction: str


def disband(action: Action, faction: Faction) -> None:
    action.log(*in_secret(FactionDeleted(faction=faction.name)))
    for goal in Goal.objects.filter(rival=faction):
        goal.rival, goal.opposing = None, []
        keep(action, goal)
    for goal in faction.goals.all():
        discard(action, goal)
    action.touch(f"faction-founded:{faction.pk}")
    discard(action, faction)


def _mark(action: Action, row: Faction | Goal, was_rival: int | None) -> None:
    """A faction is undone with its goals, and needs their rivals to be there."""
    own, rival = (row.faction_id, row.rival_id) if isinstance(row, Goal) else (row.pk, None)
    action.touch(f"faction:{own}")
    action.lean_on(*(f"faction-founded:{pk}" for pk in (was_rival, rival) if pk))
    # Entries stored by version 1 changed all of a campaign's factions as this one thing.
    action.lean_on(f"factions:{action.campaign.pk}")
