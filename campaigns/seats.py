"""Changing who sits at the table."""

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.models import Campaign, Role, Seat
from rules.outcomes import Refusal, event


def is_name_taken(campaign: Campaign, name: str, *, besides: Seat | None = None) -> bool:
    # Compared here because SQLite folds only ASCII.
    others = (seat for seat in campaign.seats.filter(removed_at=None) if seat != besides)
    return any(seat.name.casefold() == name.casefold() for seat in others)


def empty_seats(campaign: Campaign) -> QuerySet[Seat]:
    """Those in which no browser sits, as after an import."""
    return campaign.seats.filter(removed_at=None, devices=None).order_by("pk")


def rename_seat(action: Action, name: str) -> None:
    seat = action.seat
    if is_name_taken(action.campaign, name, besides=seat):
        raise Refusal(_("Someone at this table already has that name."))
    if name != seat.name:
        action.log(event("seat_renamed", before=seat.name, after=name))
        seat.name = name
        seat.save(update_fields=["name"])


def set_real_dice(action: Action, real_dice: bool) -> None:
    action.seat.real_dice = real_dice
    action.seat.save(update_fields=["real_dice"])


def set_role(action: Action, seat: Seat, role: Role) -> None:
    if seat.role == role:
        return
    _check_not_last_gm(seat)
    seat.role = role
    seat.save(update_fields=["role"])
    # Whoever knocked asked for a player's seat.
    seat.knocks.all().delete()
    action.log(event("role_changed", who=seat.name, gm=seat.is_gm))


def remove_seat(action: Action, seat: Seat) -> None:
    """Its characters stay, for the GM to hand to someone else."""
    _check_not_last_gm(seat)
    seat.removed_at = timezone.now()
    seat.save(update_fields=["removed_at"])
    for way_in in (seat.devices, seat.links, seat.knocks):
        way_in.all().delete()
    action.log(event("seat_removed", who=seat.name))


def _check_not_last_gm(seat: Seat) -> None:
    gms = Seat.objects.filter(campaign=seat.campaign_id, role=Role.GM, removed_at=None)
    if seat.is_gm and not gms.exclude(pk=seat.pk).exists():
        raise Refusal(_("A table needs a GM. Name another one first."))
