"""Rate limits: how often a visitor may do each thing. Each process counts in its own memory."""

import math
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from ipaddress import IPv6Address
from threading import Lock
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from campaigns.access import known_browser

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise
MINUTE = 60
HOUR = 60 * MINUTE
# Each allowance tracks this many browsers or addresses, and forgets the oldest first.
MOST_REMEMBERED = 10_000

_request: ContextVar[HttpRequest | None] = ContextVar("request", default=None)


class NotNow(Exception):
    """A limit was reached. Nothing was done, and the same request will work later."""

    status = 429

    def __init__(self, reason: str, *, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        advice = _("Try again in %(wait)s.") % {"wait": _in_words(self.seconds)}
        super().__init__(f"{reason} {advice}")

    def apply_to(self, response: HttpResponse) -> HttpResponse:
        response.status_code = self.status
        response["Retry-After"] = self.seconds
        return response


def _in_words(seconds: int) -> str:
    if seconds < 60:
        return ngettext("%(count)s second", "%(count)s seconds", seconds) % {"count": seconds}
    minutes = math.ceil(seconds / 60)
    return ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes}


class Visitor(NamedTuple):
    browser: str
    address: str


@contextmanager
def visited_by(request: HttpRequest) -> Iterator[None]:
    """Count what is done in here against this request's visitor."""
    token = _request.set(request)
    try:
        yield
    finally:
        _request.reset(token)


def current_visitor() -> Visitor | None:
    """None outside a request, as in a host's command, which has no limits."""
    if request := _request.get():
        address = network_of(request.META.get("REMOTE_ADDR", ""))
        return Visitor(known_browser(request.session), address)
    return None


def network_of(address: str) -> str:
    """What an IP address is counted as. IPv6 goes by /64, since one connection has a whole one."""
    if ":" not in address:
        return address
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())


class Allowance:
    """A token bucket for each name: `most` at once, earned back evenly over `seconds`."""

    def __init__(self, most: int, seconds: int) -> None:
        self.most = most
        self._seconds = seconds
        self._seconds_each = seconds / most
        # For each name, the time at which its allowance will be full again.
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def wait(self, name: str, now: float) -> float:
        """Seconds until there is one to take."""
        owed = self._full_at.get(name, now) - now
        # Rounded, or a sum of fractions could cost the last one.
        return max(0, round(owed + self._seconds_each - self._seconds, 3))

    def take(self, name: str, now: float) -> None:
        self._full_at[name] = max(self._full_at.pop(name, now), now) + self._seconds_each
        if len(self._full_at) > MOST_REMEMBERED:
            self._full_at.popitem(last=False)

    def give_back(self, name: str) -> None:
        if name in self._full_at:
            self._full_at[name] -= self._seconds_each


class Rate:
    """A limit for each browser, and a larger one for each IP address.

    A club shares one address, and clearing cookies does not renew the address's allowance.
    """

    def __init__(self, browser: int, address: int, seconds: int, reason: "StrOrPromise") -> None:
        self.browser = Allowance(browser, seconds)
        self.address = Allowance(address, seconds)
        self.seconds = seconds
        self._reason = reason
        self._lock = Lock()

    def spend(self) -> None:
        """Count one, or raise `NotNow`. What is refused is not counted."""
        allowances, now = self._allowances(), monotonic()
        with self._lock:
            if wait := max((each.wait(name, now) for each, name in allowances), default=0):
                raise NotNow(str(self._reason), seconds=wait)
            for allowance, name in allowances:
                allowance.take(name, now)

    def refund(self) -> None:
        with self._lock:
            for allowance, name in self._allowances():
                allowance.give_back(name)

    @contextmanager
    def spent_if_done(self) -> Iterator[None]:
        """Count one, and refund it if the work inside fails."""
        self.spend()
        try:
            yield
        except Exception:
            self.refund()
            raise

    def _allowances(self) -> list[tuple[Allowance, str]]:
        if not (settings.WAINSCOT_RATE_LIMITS and (visitor := current_visitor())):
            return []
        by_browser = [(self.browser, visitor.browser)] if visitor.browser else []
        return [(self.address, visitor.address), *by_browser]


CAMPAIGNS = Rate(20, 100, HOUR, _("Not started: too many new campaigns have come from here."))
DEMOS = Rate(10, 60, HOUR, _("Not started: too many demos have been asked for from here."))
IMPORTS = Rate(10, 30, HOUR, _("Not imported: too many campaign files have come from here."))
SOLOS = Rate(60, 300, HOUR, _("Not kept: too many characters with no table have come from here."))
UPLOADS = Rate(120, 600, HOUR, _("Not read: too many files have come from here."))
JOINS = Rate(30, 300, HOUR, _("Not let in: too many seats have been asked for from here."))
DEAD_LINKS = Rate(30, 300, HOUR, _("Not opened: too many dead links have been tried from here."))
PASSWORDS = Rate(10, 30, HOUR, _("Not checked: too many wrong passwords have come from here."))
EXPORTS = Rate(30, 200, HOUR, _("Not exported: too many campaigns have been fetched from here."))
LOOKUPS = Rate(120, 600, MINUTE, _("Not shown: too much has been searched or printed from here."))
ACTIONS = Rate(300, 3000, MINUTE, _("Not saved: too many changes have come from here at once."))
