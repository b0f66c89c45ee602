import math

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext


class NotNow(Exception):
    """Nothing was done, and the same request will do if it is sent again later."""

    status = 429

    def __init__(self, reason: str, *, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        advice = _("Try again in %(wait)s.") % {"wait": _in_words(self.seconds)}
        super().__init__(f"{reason} {advice}")

    def stamp(self, response: HttpResponse) -> HttpResponse:
        response.status_code = self.status
        response["Retry-After"] = self.seconds
        return response


def _in_words(seconds: int) -> str:
    if seconds < 60:
        return ngettext("%(count)s second", "%(count)s seconds", seconds) % {"count": seconds}
    minutes = math.ceil(seconds / 60)
    return ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes}
