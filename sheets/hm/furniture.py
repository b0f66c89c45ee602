"""What HM's sheets bring to the table."""

from types import SimpleNamespace

from campaigns.registry import Feature
from rules.hm.attempts import pool_for, ways
from rules.hm.mouse import MOST_DRIVES
from rules.hm.stats import Stat
from sheets.furniture import own_tab
from sheets.hm import labels
from sheets.hm.regions import Sheet
from sheets.hm.store import age_of
from sheets.words import MICE

HELPERS = SimpleNamespace(
    MOST_DRIVES=MOST_DRIVES,
    Stat=Stat,
    age_of=age_of,
    labels=labels,
    pool_for=pool_for,
    ways=ways,
)

FEATURE = Feature(
    tabs=[own_tab(MICE, "rat")],
    regions=[Sheet()],
    wording=["hm/events/rolls.html", "hm/events/mouse.html"],
    places={"sheet-more": "hm/sheet/more.html"},
    template_helpers={"hm": HELPERS},
)
