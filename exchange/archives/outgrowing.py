"""Play can go on past what a file may hold. Whoever exports it then is told, and still gets it."""

from django.utils.translation import gettext as _

from campaigns.models import Seat
from exchange.archives.importing import MOST_ON_DISK, MOST_UPLOADED
from exchange.archives.sections import Export
from exchange.archives.table import JOURNAL, MOST_PAGES, MOST_SESSIONS, SESSIONS
from exchange.files import MEGABYTE


def warning_for(seat: Seat, file: bytes) -> str:
    """What stands in the way of importing this seat's file, or ""."""
    export = Export(seat)
    if len(file) > MOST_ON_DISK:
        return _too_many(MOST_ON_DISK // MEGABYTE, _("MB"))
    if JOURNAL.select(export).count() > MOST_PAGES:
        return _too_many(MOST_PAGES, _("journal pages, counting those lately deleted"))
    if SESSIONS.select(export).count() > MOST_SESSIONS:
        return _too_many(MOST_SESSIONS, _("sessions"))
    if len(file) > MOST_UPLOADED:
        return _(
            "This campaign’s file is over %(most)s MB, which is too large to import in a browser. "
            "A host can import it with the command “wainscot import”."
        ) % {"most": MOST_UPLOADED // MEGABYTE}
    return ""


def _too_many(most: int, things: str) -> str:
    return _(
        "This campaign’s file holds everything, but cannot be imported: it has more than "
        "%(most)s %(things)s. Only the host’s backups can bring the campaign back."
    ) % {"most": f"{most:,}", "things": things}
