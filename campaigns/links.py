"""A campaign's invite link, and private links to one seat. `joining` has the pages they open."""

from dataclasses import dataclass

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import browser_of, find_seat, seat_at, seat_at_table
from campaigns.actions import ActionView
from campaigns.addresses import Address, shareable
from campaigns.door import Action, raise_version
from campaigns.limits import rates
from campaigns.models import Campaign, Device, Knock, Link, Seat
from campaigns.registry import Feature
from campaigns.replies import problem
from campaigns.seats import SeatAction, check_room_for_a_browser
from campaigns.tokens import digest, new_token
from campaigns.transactions import locked
from rules.outcomes import Event, Refusal

MOST_LINKS = 50


def invite_address(request: HttpRequest, campaign: Campaign) -> Address:
    return shareable(request, reverse("join", args=[campaign.invite_token]))


@require_safe
def invite_dialog(request: HttpRequest, slug: str) -> HttpResponse:
    campaign = seat_at_table(request, slug).campaign
    return render(
        request, "campaigns/links.html#invite_dialog", {"invite": invite_address(request, campaign)}
    )


@dataclass(frozen=True)
class InviteChanged(Event):
    kind = "invite_changed"


def change_invite(action: Action) -> None:
    action.campaign.invite_token = new_token()
    action.campaign.save(update_fields=["invite_token"])
    Knock.objects.filter(seat__campaign=action.campaign).delete()
    action.log(InviteChanged())


class ChangeInvite(ActionView):
    template = "campaigns/links.html#change_invite_dialog"
    gm_only = dormant = True

    def perform(self, action: Action, form: forms.Form) -> str:
        change_invite(action)
        return reverse("table", args=[action.campaign.slug])


def issue_link(seat: Seat) -> str:
    """Make a private link and return its token. Only a hash of it is stored."""
    token = new_token()
    with locked(seat.campaign_id) as campaign:
        Link.objects.create(seat=seat, digest=digest(token))
        raise_version(campaign)
    return token


def issue_own_link(seat: Seat) -> str:
    """As `issue_link`, within a limit. A host has none, so can always let a GM back in."""
    with locked(seat.campaign_id):
        if seat.links.count() >= MOST_LINKS:
            message = _("A seat has at most %(most)s private links. Revoke yours to make another.")
            raise Refusal(message % {"most": MOST_LINKS})
        return issue_link(seat)


@require_POST
@never_cache
def new_link(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_at(request, slug)
    try:
        token = issue_own_link(seat)
    except Refusal as refusal:
        return problem(str(refusal))
    address = shareable(request, reverse("private-link", args=[token]))
    return render(request, "campaigns/links.html#new_link_dialog", {"address": address})


def find_link(token: str) -> Link | None:
    """A link to a deleted campaign works only for a GM who could bring it back."""
    links = Link.objects.filter(digest=digest(token), seat__removed_at=None)
    link = links.select_related("seat__campaign").first()
    if link is None or link.seat.campaign.deleted_at is None:
        return link
    campaign = link.seat.campaign
    return link if link.seat.is_gm and campaign.days_left and not campaign.solo else None


def follow_link(link: Link, *, browser: str) -> None:
    """Give this browser the link's seat, unless it would lose a GM's seat by that."""
    with locked(link.seat.campaign_id) as campaign:
        seated = find_seat(browser, campaign=campaign)
        if seated and (seated.is_gm or seated == link.seat):
            return
        if Link.objects.filter(pk=link.pk).exists():
            check_room_for_a_browser(link.seat, by=link)
            rates.JOINS.spend()
            Device.objects.update_or_create(
                campaign=campaign, browser=browser, defaults={"seat": link.seat, "link": link}
            )
            Knock.objects.filter(seat__campaign=campaign, browser=browser).delete()
            raise_version(campaign)


def move_links_and_browsers(source: Seat, seat: Seat) -> None:
    """Move a seat's links and browsers to a seat in another campaign.

    A browser that already has a seat there keeps that one.
    """
    source.links.update(seat=seat)
    seated = Device.objects.filter(campaign=seat.campaign_id).values("browser")
    source.devices.exclude(browser__in=seated).update(campaign=seat.campaign_id, seat=seat)
    source.devices.all().delete()


@dataclass(frozen=True)
class LinksRevoked(Event):
    kind = "links_revoked"

    who: str


def revoke_links(action: Action, seat: Seat, *, browser: str) -> None:
    """End a seat's links and sign out the browsers that came by them, all but the one asking."""
    seat.devices.filter(browser=browser).update(link=None)
    seat.links.all().delete()
    action.log(LinksRevoked(who=seat.name))


class RevokeLinks(SeatAction):
    template = "campaigns/links.html#revoke_links_dialog"

    def perform(self, action: Action, form: forms.Form) -> None:
        revoke_links(action, self.target, browser=browser_of(self.request))


FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/invite/", invite_dialog, name="invite"),
        path("c/<slug:slug>/invite/change/", ChangeInvite.as_view(), name="change-invite"),
        path("c/<slug:slug>/seat/link/", new_link, name="new-link"),
        path("c/<slug:slug>/seats/<int:seat>/revoke/", RevokeLinks.as_view(), name="revoke-links"),
    ],
    wording=["campaigns/links.html"],
)
