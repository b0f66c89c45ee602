"""The health check: whether this server can save a change, found out by saving one."""

import errno
import shutil
import threading
from pathlib import Path

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.utils.log import log_response
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.models import Campaign
from campaigns.transactions import writing
from wainscot.database.outages import cause_of

LEAST_FREE_BYTES = 1_000_000


class Probe:
    """Runs one trial write at a time, so that a flood of checks holds only one thread."""

    def __init__(self) -> None:
        self._trying = threading.Lock()
        self._latest: Exception | None = None

    def fault(self) -> Exception | None:
        if self._trying.acquire(blocking=False):
            try:
                _check_room()
                _trial_write()
                self._latest = None
            except (Error, OSError) as error:
                self._latest = error
            finally:
                self._trying.release()
        return self._latest


probe = Probe()


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    if (fault := probe.fault()) is None:
        return HttpResponse("ok\n", "text/plain")
    cause = cause_of(fault)
    words = cause.for_players if cause else "the database does not answer"
    response = HttpResponse(f"{words}\n", "text/plain; charset=utf-8", status=503)
    # With its cause, so that the log names an outage once and not at every check.
    log_response("The health check failed.", response=response, exception=fault)
    return response


def _check_room() -> None:
    """Raise if the disk is full. A trial write may not show that, since SQLite reuses its log."""
    if connection.vendor == "sqlite":
        folder = Path(connection.settings_dict["NAME"]).parent
        if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
            raise OSError(errno.ENOSPC, "No space left on device")


def _trial_write() -> None:
    """Add and delete a row in one commit. A rollback would not touch the disk."""
    with writing():
        Campaign.objects.create().delete()
