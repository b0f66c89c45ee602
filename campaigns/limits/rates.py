"""How often a visitor may do each thing. Every process counts for itself, in memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from time import monotonic
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from campaigns.limits.allowance import Allowance
from campaigns.limits.refusals import NotNow
from campaigns.limits.visitors import current_visitor

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MINUTE = 60
HOUR = 60 * MINUTE


class Rate:
    """An address has more than a browser, since a club shares one. New cookies do not renew it."""

    def __init__(self, browser: int, address: int, seconds: int, reason: "StrOrPromise") -> None:
        self.browser = Allowance(browser, seconds)
        self.address = Allowance(address, seconds)
        self.seconds = seconds
        self._reason = reason
        self._lock = Lock()

    def spend(self) -> None:
        """Count one, or raise `NotNow`. What is refused is not counted."""
        payers, now = self._payers(), monotonic()
        with self._lock:
            if wait := max((each.wait(name, now) for each, name in payers), default=0):
                raise NotNow(str(self._reason), seconds=wait)
            for allowance, name in payers:
                allowance.take(name, now)

    def refund(self) -> None:
        with self._lock:
            for allowance, name in self._payers():
                allowance.give_back(name)

    @contextmanager
    def spent_if_done(self) -> Iterator[None]:
        self.spend()
        try:
            yield
        except Exception:
            self.refund()
            raise

    def _payers(self) -> list[tuple[Allowance, str]]:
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
