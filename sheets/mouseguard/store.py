"""Where Mouse Guard's sheets, and the parts of the table that they consult, are stored."""

from django.utils.translation import gettext as _

from campaigns.registry import Summary
from rules.documents import Format
from rules.mouseguard.guard import Guard
from rules.mouseguard.patrol.turns import Turn
from rules.mouseguard.settings import Settings
from sheets.documents.party import Sheets
from sheets.documents.table import OnTheTable, Parts
from sheets.mouseguard.portraits import portrait_of


def _summary(guard: Guard) -> Summary:
    line = _("%(rank)s of %(home)s") if guard.home else "%(rank)s"
    return Summary(portrait_of(guard), line % {"rank": guard.rank.label, "home": guard.home})


SHEETS = Sheets("mouseguard", Format(Guard), _summary, Guard.away_from_table)
SETTINGS = OnTheTable("settings", Format(Settings), Settings())
# Declared here, not in gm/, because a test on a sheet must know whether it costs a check.
TURN = OnTheTable("turn", Format(Turn), Turn(), parts=Parts({"tested": str}))
