"""Which browser this is, and which seats it has. To an outsider, a campaign does not exist."""

from functools import cache

from django.contrib.sessions.backends.base import SessionBase
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import Seat
from campaigns.prepared import Prepared
from campaigns.state import CAMPAIGN
from campaigns.tokens import digest, new_token


class NoSeat(Http404):
    """This browser has no seat at what the address names, if there is any such thing."""


def known_browser(session: SessionBase) -> str:
    """The browser's name as the database knows it, or "" if it has none."""
    token = session.get("browser")
    return digest(token) if token else ""


def browser_of(request: HttpRequest) -> str:
    """Name the browser if it is new, and renew its cookie once a day."""
    request.session.setdefault("browser", new_token())
    today = timezone.now().date().isoformat()
    if request.session.get("renewed") != today:
        request.session["renewed"] = today
    return known_browser(request.session)


def seats_of(browser: str) -> QuerySet[Seat]:
    """Deleted campaigns included."""
    return Seat.objects.filter(devices__browser=browser).select_related("campaign")


def find_seat(browser: str, **filters: object) -> Seat | None:
    """Each filter is an exact match with a row, a string, a number or a boolean."""
    values = [value.pk if isinstance(value, Model) else value for value in filters.values()]
    seat = _seat_where(*filters).first(browser, *values)
    campaign = CAMPAIGN.first(seat.campaign_id) if seat else None
    if seat is None or campaign is None or campaign.deleted_at:
        return None
    seat.campaign = campaign
    return seat


@cache
def _seat_where(*lookups: str) -> Prepared[Seat]:
    def build(browser: object, *values: object) -> QuerySet[Seat]:
        filters = dict(zip(lookups, values, strict=True))
        return Seat.objects.filter(devices__browser=browser, **filters)

    return Prepared(build, blanks=1 + len(lookups))


def seat_or_404(request: HttpRequest, **filters: object) -> Seat:
    """Being turned away leaves the browser's cookie alone."""
    if seat := find_seat(known_browser(request.session), **filters):
        browser_of(request)
        return seat
    raise NoSeat


def require_gm(seat: Seat) -> None:
    if not seat.is_gm:
        raise PermissionDenied(_("Only the GM can do that."))
