"""Taking a seat: as someone new, or as someone who lost their cookie."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.access import find_seat
from campaigns.door import Action, perform, raise_version
from campaigns.limits import rates
from campaigns.locking import locked
from campaigns.models import Campaign, Device, Knock, Role, Seat
from campaigns.seats import (
    check_room_for_a_browser,
    check_room_for_a_seat,
    is_name_taken,
    named,
    seats_to_ask_for,
)
from rules.outcomes import Event, Refusal

MOST_KNOCKS = 30
# An address cannot be changed as an invite can, so those who have only that never fill the queue.
MOST_KNOCKS_UNINVITED = 10


@dataclass(frozen=True)
class Joined(Event):
    kind = "joined"

    who: str


def join(campaign: Campaign, *, browser: str, name: str) -> Seat:
    """A browser that already has a seat keeps it."""
    with _still_invited(campaign):
        if seated := find_seat(browser, campaign=campaign):
            return seated
        if is_name_taken(campaign, name):
            raise Refusal(
                _("%(name)s already has a seat. If that is you, choose “I already play here”.")
                % {"name": name}
            )
        check_room_for_a_seat(campaign)
        with rates.JOINS.spent_if_done():
            seat = Seat.objects.create(campaign=campaign, name=name, role=Role.PLAYER)
            Device.objects.create(campaign=campaign, seat=seat, browser=browser)
            Knock.objects.filter(seat__campaign=campaign, browser=browser).delete()
            perform(seat, lambda action: action.log(Joined(who=name)))
        return seat


def knock(invited_to: Campaign, seat: Seat, *, browser: str) -> None:
    with _still_invited(invited_to) as campaign:
        _queue(campaign, seat, browser, MOST_KNOCKS)


def knock_by_name(table: Campaign | None, name: str, *, browser: str) -> None:
    """Without the invite link. A wrong name and a wrong address get the same answer."""
    rates.DEAD_LINKS.spend()
    seat = named(seats_to_ask_for(table), name) if table else None
    if seat is None:
        raise Refusal(
            _("Nobody of that name can be let back in here. Give the name that you joined with.")
        )
    rates.DEAD_LINKS.refund()
    with locked(seat.campaign_id) as campaign:
        _queue(campaign, seat, browser, MOST_KNOCKS_UNINVITED)


@dataclass(frozen=True)
class LetBackIn(Event):
    kind = "let_back_in"

    who: str


def answer_knock(action: Action, knock_id: int, *, let_in: bool) -> None:
    waiting = Knock.objects.filter(pk=knock_id, seat__campaign=action.campaign).first()
    if waiting is None:
        raise Refusal(_("That request has already been answered."))
    if let_in:
        check_room_for_a_browser(waiting.seat, by=None)
        Device.objects.get_or_create(
            campaign=action.campaign, browser=waiting.browser, defaults={"seat": waiting.seat}
        )
        action.log(LetBackIn(who=waiting.seat.name))
    waiting.delete()


def _queue(campaign: Campaign, seat: Seat, browser: str, most: int) -> None:
    if not Seat.objects.filter(pk=seat.pk, removed_at=None).exists():
        raise Refusal(_("That seat has just been removed."))
    waiting = Knock.objects.filter(seat__campaign=campaign)
    waiting.filter(browser=browser).delete()
    if waiting.count() >= most:
        message = _("%(most)s others are waiting to be let in. Ask the GM to answer them.")
        raise Refusal(message % {"most": most})
    rates.JOINS.spend()
    Knock.objects.create(seat=seat, browser=browser)
    raise_version(campaign)


@contextmanager
def _still_invited(campaign: Campaign) -> Iterator[Campaign]:
    """The link was checked before the lock was taken."""
    with locked(campaign.pk) as now:
        if now.invite_token != campaign.invite_token:
            raise Refusal(_("The invite link has just been changed. Ask the GM for the new one."))
        yield now
