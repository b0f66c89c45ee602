"""Changing who sits at the table."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, count

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.models import NAME_LENGTH, Campaign, Link, Role, Seat
from rules.outcomes import Event, Refusal

MOST_SEATS = 100
# Removed seats stay, because the log names them.
MOST_SEATS_EVER = 2000
# For each way into a seat, so that a new link always works.
MOST_BROWSERS = 100


def check_room_for_a_seat(campaign: Campaign) -> None:
    if campaign.seats.filter(removed_at=None).count() >= MOST_SEATS:
        message = _("This table is full: it has %(most)s seats. Ask the GM to remove one.")
        raise Refusal(message % {"most": MOST_SEATS})
    if campaign.seats.count() >= MOST_SEATS_EVER:
        message = _("This table has had %(most)s seats, counting those removed, and takes no more.")
        raise Refusal(message % {"most": f"{MOST_SEATS_EVER:,}"})


def check_room_for_a_browser(seat: Seat, *, by: Link | None) -> None:
    if seat.devices.filter(link=by).count() >= MOST_BROWSERS:
        message = _("%(most)s browsers have come to this seat that way. Use a new private link.")
        raise Refusal(message % {"most": MOST_BROWSERS})


def seats_to_ask_for(campaign: Campaign) -> QuerySet[Seat]:
    """A GM's is among them only if another GM is there to answer."""
    present = campaign.seats.filter(removed_at=None)
    other_gms = present.filter(role=Role.GM, devices__isnull=False).exclude(pk=OuterRef("pk"))
    return present.filter(Q(role=Role.PLAYER) | Exists(other_gms)).order_by("pk")


def named(seats: Iterable[Seat], name: str) -> Seat | None:
    # Compared here because SQLite folds only ASCII.
    return next((seat for seat in seats if seat.name.casefold() == name.casefold()), None)


def is_name_taken(campaign: Campaign, name: str, *, besides: Seat | None = None) -> bool:
    others = (seat for seat in campaign.seats.filter(removed_at=None) if seat != besides)
    return named(others, name) is not None


def add_player(campaign: Campaign, name: str) -> Seat:
    """An empty seat. A name that is taken gets a number."""
    check_room_for_a_seat(campaign)
    numbered = (f"{name[: NAME_LENGTH - 4]} {number}" for number in count(2))
    free = next(each for each in chain([name], numbered) if not is_name_taken(campaign, each))
    return Seat.objects.create(campaign=campaign, name=free, role=Role.PLAYER)


def empty_seats(campaign: Campaign) -> QuerySet[Seat]:
    """Those in which no browser sits, as after an import."""
    return campaign.seats.filter(removed_at=None, devices=None).order_by("pk")


@dataclass(frozen=True)
class SeatRenamed(Event):
    kind = "seat_renamed"

    before: str
    after: str


def rename_seat(action: Action, name: str) -> None:
    seat = action.seat
    if is_name_taken(action.campaign, name, besides=seat):
        raise Refusal(_("Someone at this table already has that name."))
    if name != seat.name:
        action.log(SeatRenamed(before=seat.name, after=name))
        seat.name = name
        seat.save(update_fields=["name"])


def set_real_dice(action: Action, real_dice: bool) -> None:
    action.seat.real_dice = real_dice
    action.seat.save(update_fields=["real_dice"])


@dataclass(frozen=True)
class RoleChanged(Event):
    kind = "role_changed"

    who: str
    gm: bool


def set_role(action: Action, seat: Seat, role: Role) -> None:
    if seat.role == role:
        return
    _check_not_last_gm(seat)
    seat.role = role
    seat.save(update_fields=["role"])
    # Whoever knocked asked for the seat as it was.
    seat.knocks.all().delete()
    action.log(RoleChanged(who=seat.name, gm=seat.is_gm))


@dataclass(frozen=True)
class SeatRemoved(Event):
    kind = "seat_removed"

    who: str


def remove_seat(action: Action, seat: Seat) -> None:
    """Its characters stay, for the GM to hand to someone else."""
    _check_not_last_gm(seat)
    seat.removed_at = timezone.now()
    seat.save(update_fields=["removed_at"])
    for way_in in (seat.devices, seat.links, seat.knocks):
        way_in.all().delete()
    action.log(SeatRemoved(who=seat.name))


def _check_not_last_gm(seat: Seat) -> None:
    gms = Seat.objects.filter(campaign=seat.campaign_id, role=Role.GM, removed_at=None)
    if seat.is_gm and not gms.exclude(pk=seat.pk).exists():
        raise Refusal(_("A table needs a GM. Name another one first."))
