"""The party, a sheet and the roster. The campaign's game supplies the templates."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe

from campaigns.access import browser_of, seat_at, seat_or_404
from campaigns.state import CampaignState, snapshot
from campaigns.views.pages import draw_page, invite_address, table_page
from sheets.access import seat_with, solo_characters_of
from sheets.listing import summarised
from sheets.models import Status
from sheets.regions import characters_in


@require_safe
@snapshot()
def party(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_at(request, slug)
    campaign, state = seat.campaign, CampaignState(seat.campaign)
    if campaign.solo:
        return redirect(get_object_or_404(campaign.characters, leader=None))
    characters = characters_in(state).values()
    owners = {each.owner_id for each in characters if not (each.deleted_at or each.leader_id)}
    is_newcomer = not seat.is_gm and seat.pk not in owners
    context = {
        "invite": invite_address(request, campaign),
        "needs_link": seat.is_gm and not seat.links.exists(),
        "is_newcomer": is_newcomer,
        "is_empty": not owners,
        "can_bring": is_newcomer
        and solo_characters_of(browser_of(request), campaign.game).exists(),
    }
    return draw_page(request, state, seat, f"{campaign.game}/pages/party.html", "party", context)


@require_safe
@snapshot()
def sheet(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_with(request, slug)
    state = CampaignState(seat.campaign)
    character = characters_in(state)[slug]
    tab = "my-character" if character.owner_id == seat.pk else "party"
    template = f"{seat.campaign.game}/pages/sheet.html"
    return draw_page(request, state, seat, template, tab, {"character": character})


@require_safe
def my_character(request: HttpRequest, slug: str) -> HttpResponse:
    """A player's latest active character, or the roster if there is none.

    The dead come last, after any who are at home.
    """
    seat = seat_at(request, slug)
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
