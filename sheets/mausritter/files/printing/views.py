from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import require_gm, seat_or_404
from rules.mausritter.catalogue import SECTIONS
from sheets.mausritter.files.printing.forms import CardsForm
from sheets.mausritter.party import Party
from sheets.mausritter.shop import shelved

# What every table runs short of.
_AT_FIRST = "whole=Conditions&copies=4"


@require_safe
def chosen_cards(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_or_404(request, campaign__slug=slug, campaign__game="mausritter")
    require_gm(seat)
    sections = shelved(Party(seat.campaign).own_cards, SECTIONS)
    form = CardsForm(request.GET or QueryDict(_AT_FIRST), sections=sections)
    cards = form.cards() if form.is_valid() else []
    context = {"campaign": seat.campaign, "form": form, "cards": cards}
    return render(request, "mausritter/pages/print_chosen_cards.html", context)
