"""Where HM's sheets and settings are kept."""

from dataclasses import replace
from functools import partial

from django.templatetags.static import static
from django.utils.translation import ngettext

from campaigns.registry import Summary
from rules.documents import Format
from rules.hm.mouse import Mouse
from rules.hm.settings import Settings
from sheets.documents.party import Sheets
from sheets.documents.table import OnTheTable


def age_of(mouse: Mouse) -> str:
    age = len(mouse.winters)
    return ngettext("%(age)s Winter", "%(age)s Winters", age) % {"age": age}


def summary(mouse: Mouse) -> Summary:
    line = " · ".join(filter(None, [mouse.calling, age_of(mouse)]))
    return Summary(static(f"hm/portraits/{mouse.fur}.svg"), line)


SHEETS = Sheets("hm", Format(Mouse), summary, away_from_table=partial(replace, last=None))
SETTINGS = OnTheTable("settings", Format(Settings), Settings())
