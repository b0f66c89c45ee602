"""Recently deleted: what people wrote and then deleted can be brought back for 30 days.

Characters, journal pages and campaigns are only hidden when deleted, and have lists of their own.
Anything else is really deleted, and a `Deletion` holds a copy. Unlike undo, bringing it back works
whatever has happened since.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from django import forms
from django.apps import apps
from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import changes, registry
from campaigns.actions import ActionView
from campaigns.door import Action, Receipt
from campaigns.models import KEPT_FOR, NAME_LENGTH, Deletion, Entry, Seat, Tracked
from campaigns.registry import Feature
from campaigns.transactions import writing
from rules.outcomes import Event, Refusal, in_secret

# For each model, a function that adjusts a restored row to the campaign as it is now, or refuses.
Fitters: TypeAlias = Mapping[type[Tracked], Callable[[Action, Any], None]]


def save_copy(action: Action, sort: str, name: str, contents: object) -> None:
    """Save a copy, as plain JSON, that the game's `Deletable` of that sort can put back."""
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


def save_copy_of_rows(action: Action, sort: str, name: str) -> None:
    """Save a copy of the rows that this action has deleted so far, for `put_rows_back`."""
    save_copy(action, sort, name, _contents(action.recorded, action.things, action.leant_on))


def save_copy_of_created(action: Action, entry: Entry) -> None:
    """For an entry about to be undone: undoing a creation deletes what was typed in."""
    made = [change for change in entry.changes if change["before"] is None]
    typed_in = {sort for sort, it in _deletables(action.seat).items() if it.typed_in}
    if not made or (subject := made[0])["model"] not in typed_in:
        return
    # Undoing a restore already brings back the copy that it came from.
    if any(change["model"] == Deletion._meta.label_lower for change in entry.changes):
        return
    deleted = [change | {"before": change["after"], "after": None} for change in reversed(made)]
    touches = list(entry.touches.all())
    things = {touch.thing for touch in touches if not touch.leans}
    contents = _contents(deleted, things, {touch.thing for touch in touches})
    # An undo cannot itself be undone.
    with action.beyond_undo():
        save_copy(action, subject["model"], subject["after"]["name"], contents)


def _contents(
    recorded: Sequence[changes.Change], things: set[str], leant_on: set[str]
) -> dict[str, Any]:
    return {"changes": list(recorded), "things": sorted(things), "leant_on": sorted(leant_on)}


def waiting_for(seat: Seat) -> QuerySet[Deletion]:
    """What this seat may bring back, latest first. A player has only their own deletions."""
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


def put_rows_back(fitters: Fitters, action: Action, contents: Any) -> None:
    """Restore deleted rows under their old ids, so that their addresses work again.

    A foreign key that the deletion cleared is set again, unless it has been changed since.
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
            _check_foreign_keys(row)
            fitters[model](action, row)
            action.save(row)
        elif (row := model.objects.filter(pk=change["pk"]).first()) and _is_unchanged_since(
            row, change
        ):
            for name, value in before.items():
                setattr(row, name, value)
            action.save(row)
    action.touch(*contents["things"])
    action.lean_on(*contents["leant_on"])


def _is_unchanged_since(row: Tracked, change: changes.Change) -> bool:
    left = changes.as_values(type(row), change["after"] or {})
    return left.items() <= row.columns().items()


def _check_foreign_keys(row: Tracked) -> None:
    """Clear any whose target has gone since, or refuse if that key is required."""
    for field in row._meta.concrete_fields:
        target = getattr(row, field.attname)
        if not field.is_relation or target is None:
            continue
        if not field.related_model._default_manager.filter(pk=target).exists():  # type: ignore[union-attr]
            if not field.null:
                raise Refusal(_("What it belonged to is gone too. Bring that back first."))
            setattr(row, field.attname, None)


def purge_deletions() -> None:
    with writing():
        Deletion.objects.filter(deleted_at__lt=timezone.now() - KEPT_FOR).delete()


def _deletables(seat: Seat) -> dict[str, registry.Deletable]:
    return registry.deletables(seat.campaign.game)


class RecentlyDeleted(ActionView):
    template = "campaigns/recently_deleted.html#recently_deleted_dialog"
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        sorts = registry.deletables(self.state.campaign.game)
        waiting = waiting_for(self.seat).defer("contents")
        return {"waiting": [(each, sorts[each.sort]) for each in waiting]}


class BringBack(RecentlyDeleted):
    http_method_names = ["post"]

    def perform(self, action: Action, form: forms.Form) -> None:
        waiting = waiting_for(action.seat)
        deletion = waiting.filter(pk=self.kwargs["deletion"]).first()
        if deletion is None:
            raise Refusal(_("That is no longer in Recently deleted."))
        bring_back(action, deletion)

    def done(self, receipt: Receipt) -> HttpResponse:
        reply = super().done(receipt)
        reply.write(self.show(self.form(None)).content)
        return reply


FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/deleted/", RecentlyDeleted.as_view(), name="recently-deleted"),
        path("c/<slug:slug>/deleted/<int:deletion>/", BringBack.as_view(), name="bring-back"),
    ],
    wording=["campaigns/recently_deleted.html"],
)


def check_below_limit(others: QuerySet[Any], most: int) -> None:
    """Refuses to bring something back from Recently deleted if there is no room for it."""
    if others.count() >= most:
        message = _("There are already %(most)s of those, which is the limit. Delete one first.")
        raise Refusal(message % {"most": most})
