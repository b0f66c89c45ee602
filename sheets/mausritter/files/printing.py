"""Mausritter on paper: the links to its printed pages, and cards to cut out."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from campaigns.access import require_gm, seat_or_404
from campaigns.registry import Feature
from rules.mausritter.cards import Card, Face
from rules.mausritter.catalogue import SECTIONS
from sheets.files.printing import sheet
from sheets.mausritter.catalogue import by_section
from sheets.mausritter.party import Party

COPIES = (1, 2, 3, 4, 6, 12)
MOST_CARDS = 500
# Chosen when the page opens, since every table runs short of conditions.
_DEFAULT_CHOICE = "whole=Conditions&copies=4"


class CardsForm(forms.Form):
    """The GM's choice of cards to cut out: `whole` sections, and single ones by `card`."""

    copies = forms.TypedChoiceField(
        label=_("Copies of each"),
        choices=[(number, number) for number in COPIES],
        coerce=int,
        widget=forms.RadioSelect,
    )
    whole = forms.MultipleChoiceField(required=False)
    card = forms.MultipleChoiceField(
        required=False,
        error_messages={"invalid_choice": _("One of those cards is gone. Choose again.")},
    )

    def __init__(self, *args: Any, sections: Mapping[str, Mapping[str, Face]]) -> None:
        super().__init__(*args)
        self.sections = sections
        fields: Any = self.fields
        fields["whole"].choices = [(name, name) for name in sections]
        fields["card"].choices = [(key, key) for faces in sections.values() for key in faces]

    def clean(self) -> None:
        if not self.errors and len(self.cards()) > MOST_CARDS:
            message = _("That is more than %(most)s cards. Print them in batches.")
            raise forms.ValidationError(message % {"most": MOST_CARDS})

    def cards(self) -> list[Card]:
        chosen = self.cleaned_data
        keys = set(chosen["card"])
        return [
            Card(0, face)
            for name, faces in self.sections.items()
            for key, face in faces.items()
            if name in chosen["whole"] or key in keys
            for _copy in range(chosen["copies"])
        ]


@require_safe
def chosen_cards(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_or_404(request, campaign__slug=slug, campaign__game="mausritter")
    require_gm(seat)
    sections = by_section(Party(seat.campaign).own_cards, SECTIONS)
    form = CardsForm(request.GET or QueryDict(_DEFAULT_CHOICE), sections=sections)
    cards = form.cards() if form.is_valid() else []
    context = {"campaign": seat.campaign, "form": form, "cards": cards}
    return render(request, "mausritter/pages/print_chosen_cards.html", context)


FEATURE = Feature(
    urls=[
        path(
            "mice/<slug:slug>/print-cards/",
            sheet,
            {"layout": "own_cards", "game": "mausritter"},
            name="print-own-cards",
        ),
        path("c/<slug:slug>/print-cards/", chosen_cards, name="print-cards"),
    ],
    places={
        "sheet-menu": "mausritter/files/printing.html#sheet_menu",
        "party-menu": "mausritter/files/printing.html#party_menu",
    },
)
