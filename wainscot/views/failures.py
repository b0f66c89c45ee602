"""The reply to a request that failed on the server: what was saved, and what went wrong."""

import sys
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from campaigns import pool, transactions
from campaigns.replies import error_reply
from campaigns.transactions import Progress
from wainscot.database import outages
from wainscot.database.outages import Cause


def server_error(request: HttpRequest) -> HttpResponse:
    """The handler for 500. Django calls it inside its `except`, so the exception is at hand."""
    cause = outages.cause_of(sys.exception())
    if cause is outages.READ_ONLY:
        pool.renew()
    if request.method == "POST":
        return _failed_action(request, cause)
    if cause:
        message = _("This cannot be shown just now: %(cause)s. Try again in a moment.")
        return error_reply(request, 503, _("Back soon"), message % {"cause": cause.for_players})
    message = _("Something broke on the server. Everything that was shown as done is safe.")
    return error_reply(request, 500, _("The cat got in"), message)


def _failed_action(request: HttpRequest, cause: Cause | None) -> HttpResponse:
    progress = transactions.progress.get()
    cut_short = progress is Progress.UNDER_WAY and cause is not None and not cause.certain
    if progress is Progress.COMMITTED:
        outcome, title = "saved", _("That went through")
        message = _("Saved, but the result cannot be shown yet: %(cause)s.")
    # A page repeats a request that got no answer, and that first try may have gone through.
    elif cut_short or "Wainscot-Repeat" in request.headers:
        outcome, title = "unknown", _("Hard to say")
        message = _("This may not have been saved: %(cause)s. Check before you do it again.")
    else:
        outcome, title = "not-saved", _("That did not go through")
        message = _("Not saved: %(cause)s. Try again, and tell the host if it goes on.")
    message %= {"cause": cause.for_players if cause else _("something broke on the server")}
    response = error_reply(
        request, 503 if cause else 500, title, message, **_retry_context(request)
    )
    response["Wainscot-Outcome"] = outcome
    add_never_cache_headers(response)
    return response


def _retry_context(request: HttpRequest) -> dict[str, Any]:
    """Context for a form that sends the same fields and key again. Files cannot be resent."""
    if request.content_type != "application/x-www-form-urlencoded":
        return {"has_files": True}
    return {"typed": [(name, value) for name, values in request.POST.lists() for value in values]}
