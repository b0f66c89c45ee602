"""Changing what a hidden hoard holds."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import Http404, QueryDict

from campaigns.door import Action
from rules.mausritter.catalogue import SECTIONS
from rules.mausritter.hoards.finds import Find
from rules.mausritter.hoards.rolling import SOURCES, roll_find
from rules.outcomes import Event, in_secret
from sheets.mausritter.card_editor import BLANKS
from sheets.mausritter.catalogue import shelved
from sheets.mausritter.gm.hoards import models
from sheets.mausritter.gm.hoards.forms import CatalogueForm, FindForm, find_form
from sheets.mausritter.gm.hoards.store import save_find
from sheets.mausritter.gm.hoards.views.base import FindAction, HoardAction


@dataclass(frozen=True)
class FindChanged(Event):
    kind = "find_changed"

    hoard: str
    find: str
    was: str


def _put(action: Action, row: models.Find, find: Find, *, seen: int = 0) -> None:
    """`seen` is how many of these the party has already been shown."""
    was = row.read().label if row.pk else ""
    row.unseen = max(find.count - seen, 0) if row.hoard.discovered else 0
    save_find(action, row, find)
    action.log(*in_secret(FindChanged(hoard=row.hoard.name, find=find.label, was=was)))


class Add(HoardAction):
    template = "mausritter/hoards/dialogs/add.html"
    form_class = CatalogueForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"sections": shelved(self.party.own_cards, SECTIONS)}

    def perform(self, action: Action, form: CatalogueForm) -> None:
        _put(action, models.Find(hoard=self.hoard), form.find())


class AddRolled(HoardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        source = SOURCES.get(self.kwargs["source"])
        if source is None:
            raise Http404
        _put(action, models.Find(hoard=self.hoard), source(action.dice))


class AddCustom(HoardAction):
    template = "mausritter/hoards/dialogs/find.html"
    quiet = True

    def form(self, data: QueryDict | None) -> FindForm:
        return find_form(data, Find(BLANKS["item"]))

    def perform(self, action: Action, form: FindForm) -> None:
        _put(action, models.Find(hoard=self.hoard), form.find())


class Edit(FindAction):
    template = "mausritter/hoards/dialogs/find.html"
    quiet = True

    def form(self, data: QueryDict | None) -> FindForm:
        return find_form(data, self.find)

    def perform(self, action: Action, form: FindForm) -> None:
        if form.find() != self.find:
            _put(action, self.row, form.find(), seen=self.row.count - self.row.unseen)


class Reroll(FindAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        _put(action, self.row, roll_find(action.dice))


@dataclass(frozen=True)
class FindRemoved(Event):
    kind = "find_removed"

    hoard: str
    find: str


class Remove(FindAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(*in_secret(FindRemoved(hoard=self.hoard.name, find=self.find.label)))
        action.delete(self.row, self.hoard.thing, self.row.thing)
