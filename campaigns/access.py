"""Which browser this is, and which seats it has. To an outsider, a campaign does not exist."""

from django.contrib.sessions.backends.base import SessionBase
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import sql
from campaigns.models import Campaign, Seat
from campaigns.tokens import digest, new_token

_SEAT = """
    SELECT seat.* FROM campaigns_seat seat JOIN campaigns_device device ON device.seat_id = seat.id
    WHERE device.browser = %s AND device.campaign_id = %s
"""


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
    return seats_of(browser).filter(campaign__deleted_at=None, **filters).first()


def seat_or_404(request: HttpRequest, **filters: object) -> Seat:
    return _admit(request, find_seat(known_browser(request.session), **filters))


def seat_at(request: HttpRequest, slug: str) -> Seat:
    """As `seat_or_404` with the campaign's slug, and quicker."""
    query = "SELECT * FROM campaigns_campaign WHERE slug = %s"
    return seat_in(request, sql.first(Campaign, query, slug))


def seat_in(request: HttpRequest, campaign: Campaign | None) -> Seat:
    if campaign is None or campaign.deleted_at:
        raise NoSeat
    seat = _admit(request, sql.first(Seat, _SEAT, known_browser(request.session), campaign.pk))
    seat.campaign = campaign
    return seat


def _admit(request: HttpRequest, seat: Seat | None) -> Seat:
    """A browser that is turned away keeps its cookie as it was."""
    if seat is None:
        raise NoSeat
    browser_of(request)
    return seat


def require_gm(seat: Seat) -> None:
    if not seat.is_gm:
        raise PermissionDenied(_("Only the GM can do that."))


def seat_at_table(request: HttpRequest, slug: str) -> Seat:
    """This browser's seat in a campaign. The private campaign of a lone character is a 404."""
    return seat_or_404(request, campaign__slug=slug, campaign__solo=False)
