"""The invite link, and private links to one seat."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.access import find_seat
from campaigns.door import Action, raise_version
from campaigns.limits import rates
from campaigns.locking import locked
from campaigns.models import Device, Knock, Link, Seat
from campaigns.seats import check_room_for_a_browser
from campaigns.tokens import digest, new_token
from rules.outcomes import Event, Refusal

MOST_LINKS = 50


@dataclass(frozen=True)
class InviteChanged(Event):
    kind = "invite_changed"


def change_invite(action: Action) -> None:
    action.campaign.invite_token = new_token()
    action.campaign.save(update_fields=["invite_token"])
    Knock.objects.filter(seat__campaign=action.campaign).delete()
    action.log(InviteChanged())


def issue_link(seat: Seat) -> str:
    """Return the new link's token. This is the only time that it is known."""
    token = new_token()
    with locked(seat.campaign_id) as campaign:
        Link.objects.create(seat=seat, digest=digest(token))
        raise_version(campaign)
    return token


def issue_own_link(seat: Seat) -> str:
    """The limit is not in `issue_link`, so that a host can always let a GM back in."""
    with locked(seat.campaign_id):
        if seat.links.count() >= MOST_LINKS:
            message = _("A seat has at most %(most)s private links. Revoke yours to make another.")
            raise Refusal(message % {"most": MOST_LINKS})
        return issue_link(seat)


def find_link(token: str) -> Link | None:
    """A link to a deleted campaign works only for a GM who could bring it back."""
    links = Link.objects.filter(digest=digest(token), seat__removed_at=None)
    link = links.select_related("seat__campaign").first()
    if link is None or link.seat.campaign.deleted_at is None:
        return link
    campaign = link.seat.campaign
    return link if link.seat.is_gm and campaign.days_left and not campaign.solo else None


def follow_link(link: Link, *, browser: str) -> None:
    """Seat this browser, unless that would cost it a GM's seat."""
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


def move_ways_in(source: Seat, seat: Seat) -> None:
    """Its links and browsers lead to a seat at another table. One seated there stays as it is."""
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
