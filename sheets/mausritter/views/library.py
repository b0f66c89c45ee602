"""The campaign's own cards, which the GM keeps."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.http import Http404, HttpResponse, QueryDict
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaigns.door import Action, Receipt
from rules.mausritter.belongings import check_face
from rules.mausritter.cards import Face
from rules.outcomes import Event, Refusal
from sheets.mausritter import models, rows
from sheets.mausritter.forms.cards import BLANKS, FaceForm, form_for
from sheets.mausritter.views.base import PartyAction
from sheets.mausritter.views.cards import CardAction


@dataclass(frozen=True)
class LibraryChanged(Event):
    kind = "library_changed"

    card: str
    removed: bool


def shelve(action: Action, row: models.LibraryCard, face: Face) -> None:
    check_face(face)
    shelved = models.LibraryCard.objects.filter(campaign=action.campaign)
    if row.pk is None and shelved.count() >= models.MOST_IN_THE_LIBRARY:
        raise Refusal(_("The library is full. Remove a card first."))
    rows.write_face(row, face)
    action.save(row, row.thing)
    action.log(LibraryChanged(card=face.name, removed=False))


class Library(PartyAction):
    template = "mausritter/dialogs/library.html"
    gm_only = True
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"library": self.party.library}


class LibraryAction(PartyAction):
    """On the card that the address names, or on a blank of the sort that it names."""

    gm_only = True

    def check(self) -> None:
        super().check()
        if "sort" in self.kwargs:
            self.row = models.LibraryCard(campaign=self.state.campaign)
            self.face = BLANKS[self.kwargs["sort"]]
            return
        for row, face in self.party.library.items():
            if row.pk == self.kwargs["card"]:
                self.row, self.face = row, face
                return
        raise Http404

    def done(self, receipt: Receipt) -> HttpResponse:
        reply = super().done(receipt)
        context = {"campaign": self.state.campaign, "library": self.party.library}
        reply.write(render_to_string(Library.template, context, self.request))
        return reply


class Write(LibraryAction):
    template = "mausritter/dialogs/library_card.html"

    def form(self, data: QueryDict | None) -> FaceForm:
        return form_for(self.face)(data, face=self.face)

    def perform(self, action: Action, form: FaceForm) -> None:
        shelve(action, self.row, form.face())


class Remove(LibraryAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(LibraryChanged(card=self.row.name, removed=True))
        action.delete(self.row, self.row.thing)


class KeepCard(CardAction):
    gm_only = True

    def perform(self, action: Action, form: forms.Form) -> None:
        # Everyone can read the library, and a curse is a secret.
        copy = replace(self.card.face, curse="")
        shelve(action, models.LibraryCard(campaign=action.campaign), copy)
