"""The seats at a table: their limits, names and roles, and removing one."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

from django import forms
from django.db.models import Count, QuerySet
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.access import require_gm
from campaigns.actions import ActionView
from campaigns.door import Action
from campaigns.fields import NameField
from campaigns.forms import EditingForm
from campaigns.live.regions import Audience, Region
from campaigns.models import NAME_LENGTH, Campaign, Link, Role, Seat
from campaigns.registry import Feature
from campaigns.state import CampaignState
from rules.outcomes import Event, Refusal

MOST_SEATS = 100
# Removed seats stay, because the log names them.
MOST_SEATS_EVER = 2000
# Counted for each link to a seat, and for no link, so that a new link always works.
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


def named(seats: Iterable[Seat], name: str) -> Seat | None:
    # Compared here because SQLite folds only ASCII.
    return next((seat for seat in seats if seat.name.casefold() == name.casefold()), None)


def is_name_taken(campaign: Campaign, name: str, *, besides: Seat | None = None) -> bool:
    others = (seat for seat in campaign.seats.filter(removed_at=None) if seat != besides)
    return named(others, name) is not None


def add_player(campaign: Campaign, name: str) -> Seat:
    """Add a player's seat that no browser has yet. A name that is taken gets a number."""
    check_room_for_a_seat(campaign)
    numbered = (f"{name[: NAME_LENGTH - 4]} {number}" for number in count(2))
    free = next(each for each in chain([name], numbered) if not is_name_taken(campaign, each))
    return Seat.objects.create(campaign=campaign, name=free, role=Role.PLAYER)


def empty_seats(campaign: Campaign) -> QuerySet[Seat]:
    """The seats that no browser has, as after an import."""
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
    # A request to rejoin was made for the seat in its old role.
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
    for rows in (seat.devices, seat.links, seat.knocks):
        rows.all().delete()
    action.log(SeatRemoved(who=seat.name))


def _check_not_last_gm(seat: Seat) -> None:
    gms = Seat.objects.filter(campaign=seat.campaign_id, role=Role.GM, removed_at=None)
    if seat.is_gm and not gms.exclude(pk=seat.pk).exists():
        raise Refusal(_("A table needs a GM. Name another one first."))


class SeatNameForm(forms.Form):
    name = NameField(label=_("Your name"))


class RenameSeatForm(EditingForm, SeatNameForm):
    pass


class RenameSeat(ActionView):
    template = "campaigns/seats.html#rename_seat_dialog"
    form_class = RenameSeatForm
    refusal_field = "name"

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"name": self.seat.name}}

    def perform(self, action: Action, form: forms.Form) -> None:
        if form.has_changed():
            rename_seat(action, form.cleaned_data["name"])


class SeatAction(ActionView):
    """Something done to one seat: by the GM or, unless `gm_only`, by whoever sits in it."""

    dormant = True

    def check(self) -> None:
        present = self.state.campaign.seats.filter(removed_at=None)
        found = get_object_or_404(present, pk=self.kwargs["seat"])
        # The same object, so that a GM who steps down is answered as a player.
        self.target: Seat = self.seat if found == self.seat else found
        if self.gm_only or self.target != self.seat:
            require_gm(self.seat)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"target": self.target}


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(choices=Role.choices, coerce=Role)


class SetRole(SeatAction):
    template = "campaigns/seats.html#set_role_dialog"
    form_class = RoleForm
    gm_only = True

    def perform(self, action: Action, form: forms.Form) -> None:
        set_role(action, self.target, form.cleaned_data["role"])


class RemoveSeat(SeatAction):
    template = "campaigns/seats.html#remove_seat_dialog"

    def perform(self, action: Action, form: forms.Form) -> str | None:
        remove_seat(action, self.target)
        return reverse("home") if self.target == self.seat else None


class Seats(Region):
    name = "seats"
    template = "campaigns/seats.html#seat_list"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        seats = state.campaign.seats.filter(removed_at=None).order_by("pk")
        return {"seats": seats.annotate(link_count=Count("links"))}


class EmptySeats(Region):
    name = "emptyseats"
    template = "campaigns/seats.html#empty_seats"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"seats": empty_seats(state.campaign) if audience is Audience.GM else []}


FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/seat/name/", RenameSeat.as_view(), name="rename-seat"),
        path("c/<slug:slug>/seats/<int:seat>/role/", SetRole.as_view(), name="set-role"),
        path("c/<slug:slug>/seats/<int:seat>/remove/", RemoveSeat.as_view(), name="remove-seat"),
    ],
    regions=[Seats(), EmptySeats()],
    wording=["campaigns/seats.html"],
)
