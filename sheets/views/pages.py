"""The party, a sheet and the roster. The campaign's game supplies the templates."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe

from campaigns.access import browser_of, seat_or_404
from campaigns.views.pages import invite_address, table_page
from sheets.access import solo_characters_of
from sheets.listing import summarised
from sheets.models import Character, Status


@require_safe
def party(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_or_404(request, campaign__slug=slug)
    campaign = seat.campaign
    if campaign.solo:
        return redirect(get_object_or_404(campaign.characters, leader=None))
    owners = set(
        campaign.characters.filter(deleted_at=None, leader=None).values_list("owner", flat=True)
    )
    return table_page(
        request,
        seat,
        f"{campaign.game}/pages/party.html",
        tab="party",
        invite=invite_address(request, campaign),
        has_link=seat.links.exists(),
        has_character=seat.pk in owners,
        is_empty=not owners,
        can_bring=solo_characters_of(browser_of(request), campaign.game).exists(),
    )


@require_safe
def sheet(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_or_404(request, campaign__characters__slug=slug)
    character = get_object_or_404(Character, slug=slug)
    tab = "my-character" if character.owner_id == seat.pk else "party"
    template = f"{seat.campaign.game}/pages/sheet.html"
    return table_page(request, seat, template, tab=tab, character=character)


@require_safe
def my_character(request: HttpRequest, slug: str) -> HttpResponse:
    """A player's latest active character, or the roster if there is none.

    The dead come last, after any who are at home.
    """
    seat = seat_or_404(request, campaign__slug=slug)
    own = seat.characters.filter(deleted_at=None, leader=None).exclude(status=Status.RETIRED)
    listed = summarised(own.select_related("campaign").order_by("-pk"))
    if not any(character.status == Status.ACTIVE for character, _summary in listed):
        return redirect("roster", slug)
    character, _summary = min(listed, key=lambda it: (it[1].dead, it[0].status != Status.ACTIVE))
    return redirect(character)


@require_safe
def roster(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_or_404(request, campaign__slug=slug, campaign__solo=False)
    can_bring = solo_characters_of(browser_of(request), seat.campaign.game).exists()
    tab = "party" if seat.is_gm else "my-character"
    return table_page(request, seat, "sheets/pages/roster.html", tab=tab, can_bring=can_bring)
