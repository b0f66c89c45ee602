"""The library: the campaign's own cards, which the GM writes and anyone can add."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django import forms
from django.http import Http404, HttpResponse, QueryDict
from django.template.loader import render_to_string
from django.urls import include, path, re_path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import recently_deleted
from campaigns.door import Action, Receipt
from campaigns.models import Campaign
from campaigns.recently_deleted import check_below_limit
from campaigns.registry import Deletable, Feature
from rules.mausritter.belongings import check_face
from rules.mausritter.cards import Face
from rules.outcomes import Event, Refusal
from sheets.mausritter import models, rows
from sheets.mausritter.base import CARD_ROUTE, CardAction, PartyAction
from sheets.mausritter.card_editor import BLANKS, FaceForm, form_for


@dataclass(frozen=True)
class LibraryChanged(Event):
    kind = "library_changed"

    card: str
    removed: bool


def save_to_library(action: Action, row: models.LibraryCard, face: Face) -> None:
    check_face(face)
    library = models.LibraryCard.objects.filter(campaign=action.campaign)
    if row.pk is None and library.count() >= models.MOST_IN_THE_LIBRARY:
        raise Refusal(_("The library is full. Remove a card first."))
    rows.write_face(row, face)
    action.save(row, row.thing)
    action.log(LibraryChanged(card=face.name, removed=False))


class Library(PartyAction):
    template = "mausritter/library.html#library_dialog"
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
        """Reopen the library."""
        reply = super().done(receipt)
        context = {"campaign": self.state.campaign, "library": self.party.library}
        reply.write(render_to_string(Library.template, context, self.request))
        return reply


class Write(LibraryAction):
    template = "mausritter/library.html#library_card_dialog"

    def form(self, data: QueryDict | None) -> FaceForm:
        return form_for(self.face)(data, face=self.face)

    def perform(self, action: Action, form: FaceForm) -> None:
        save_to_library(action, self.row, form.face())


class Remove(LibraryAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(LibraryChanged(card=self.row.name, removed=True))
        action.delete(self.row, self.row.thing)
        recently_deleted.save_copy_of_rows(action, "mausritter.librarycard", self.row.name)


class CopyToLibrary(CardAction):
    gm_only = True

    def perform(self, action: Action, form: forms.Form) -> None:
        # Everyone can read the library, and a curse is a secret.
        copy = replace(self.card.face, curse="")
        save_to_library(action, models.LibraryCard(campaign=action.campaign), copy)


def bring_library(action: Action, solo: Campaign) -> None:
    """When a mouse with no table joins one, its own library goes with it."""
    both = models.LibraryCard.objects.filter(campaign__in=[solo, action.campaign])
    if both.count() > models.MOST_IN_THE_LIBRARY:
        raise Refusal(_("The table’s library has no room for this mouse’s own cards."))
    models.LibraryCard.objects.filter(campaign=solo).update(campaign=action.campaign)


def _fit_card(action: Action, card: models.LibraryCard) -> None:
    others = models.LibraryCard.objects.filter(campaign=action.campaign)
    check_below_limit(others, models.MOST_IN_THE_LIBRARY)


_put_back = partial(recently_deleted.put_rows_back, {models.LibraryCard: _fit_card})


_LIBRARY_ROUTES = [
    path("", Library.as_view(), name="library"),
    re_path(r"^new-(?P<sort>item|condition|spell)/$", Write.as_view(), name="library-new"),
    path("<int:card>/", Write.as_view(), name="library-edit"),
    path("<int:card>/remove/", Remove.as_view(), name="library-remove"),
]

FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/library/", include(_LIBRARY_ROUTES)),
        path(f"{CARD_ROUTE}library/", CopyToLibrary.as_view(), name="keep-card"),
    ],
    wording=["mausritter/library.html"],
    deletables={
        "mausritter.librarycard": Deletable(gettext_lazy("Library card"), _put_back, typed_in=True)
    },
)
