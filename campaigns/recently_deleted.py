"""Whatever people wrote and then deleted waits here, to be brought back whatever happened since.

Characters, journal pages and campaigns are only hidden when deleted, and have lists of their own.
Anything else is really deleted, and a `Deletion` keeps a copy.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from django.apps import apps
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import changes, registry
from campaigns.door import Action
from campaigns.locking import writing
from campaigns.models import KEPT_FOR, NAME_LENGTH, Deletion, Entry, Seat, Tracked
from rules.outcomes import Event, Refusal, in_secret

# By model: fit a returning row to the campaign as it is now, or refuse it.
Fitters: TypeAlias = Mapping[type[Tracked], Callable[[Action, Any], None]]


def keep(action: Action, sort: str, name: str, contents: object) -> None:
    """The game's `Deletable` of that sort can put these contents back. They must be plain JSON."""
    deletion = Deletion(
        campaign=action.campaign,
        seat=action.seat,
        sort=sort,
        name=name[:NAME_LENGTH],
        contents=contents,
        deleted_at=timezone.now(),
    )
    action.save(deletion)
    action.touch(deletion.thing)


def keep_rows(action: Action, sort: str, name: str) -> None:
    """Keep what this action has deleted so far, for `put_rows_back`."""
    keep(action, sort, name, _rows(action.recorded, action.things, action.leant_on))


def keep_unmade(action: Action, entry: Entry) -> None:
    """Undoing the entry that made something deletes it too."""
    made = [change for change in entry.changes if change["before"] is None]
    typed_in = {sort for sort, it in _deletables(action.seat).items() if it.typed_in}
    if not made or (subject := made[0])["model"] not in typed_in:
        return
    # Undoing a bringing back restores the copy that it came from.
    if any(change["model"] == Deletion._meta.label_lower for change in entry.changes):
        return
    deleted = [change | {"before": change["after"], "after": None} for change in reversed(made)]
    touches = list(entry.touches.all())
    things = {touch.thing for touch in touches if not touch.leans}
    contents = _rows(deleted, things, {touch.thing for touch in touches})
    # An undo cannot itself be undone.
    with action.beyond_undo():
        keep(action, subject["model"], subject["after"]["name"], contents)


def waiting_for(seat: Seat) -> QuerySet[Deletion]:
    """The latest first. A player has only what they deleted from their own characters."""
    every = Deletion.objects.filter(campaign=seat.campaign_id).order_by("-pk")
    if seat.is_gm:
        return every
    sorts = [sort for sort, it in _deletables(seat).items() if it.for_players]
    return every.filter(seat=seat, sort__in=sorts)


@dataclass(frozen=True)
class BroughtBack(Event):
    kind = "brought_back"

    name: str


def bring_back(action: Action, deletion: Deletion) -> None:
    deletable = _deletables(action.seat)[deletion.sort]
    back = BroughtBack(name=deletion.name)
    action.log(*[back] if deletable.for_players else in_secret(back))
    deletable.put_back(action, deletion.contents)
    action.delete(deletion, deletion.thing)


def purge_deletions() -> None:
    with writing():
        Deletion.objects.filter(deleted_at__lt=timezone.now() - KEPT_FOR).delete()


def put_rows_back(fitters: Fitters, action: Action, contents: Any) -> None:
    """Deleted rows return under their old ids, so their addresses work again.

    A link that was cut along with them is mended, unless it has been set to something else since.
    """
    for change in reversed(contents["changes"]):
        model = apps.get_model(change["model"])
        if model not in fitters or change["before"] is None:
            continue
        before = changes.as_values(model, change["before"])
        if change["after"] is None:
            # A character with no table takes its deletions along when it joins one.
            here = {"campaign_id": action.campaign.pk} if "campaign_id" in before else {}
            row = model(**before | here)
            _check_links(row)
            fitters[model](action, row)
            action.save(row)
        elif (row := model.objects.filter(pk=change["pk"]).first()) and _is_still(row, change):
            for name, value in before.items():
                setattr(row, name, value)
            action.save(row)
    action.touch(*contents["things"])
    action.lean_on(*contents["leant_on"])


def _deletables(seat: Seat) -> dict[str, registry.Deletable]:
    return registry.deletables(seat.campaign.game)


def _rows(
    recorded: Sequence[changes.Change], things: set[str], leant_on: set[str]
) -> dict[str, Any]:
    return {"changes": list(recorded), "things": sorted(things), "leant_on": sorted(leant_on)}


def _is_still(row: Tracked, change: changes.Change) -> bool:
    left = changes.as_values(type(row), change["after"] or {})
    return left.items() <= row.columns().items()


def _check_links(row: Tracked) -> None:
    """What it pointed at may have gone since."""
    for field in row._meta.concrete_fields:
        target = getattr(row, field.attname)
        if not field.is_relation or target is None:
            continue
        if not field.related_model._default_manager.filter(pk=target).exists():  # type: ignore[union-attr]
            if not field.null:
                raise Refusal(_("What it belonged to is gone too. Bring that back first."))
            setattr(row, field.attname, None)
