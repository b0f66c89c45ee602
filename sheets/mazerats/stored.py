from django.templatetags.static import static
from django.utils.translation import gettext as _

from campaigns.registry import Summary
from rules.documents import Format
from rules.mazerats.adventurer import Adventurer
from sheets.documents.party import Sheets


def face_url(face: int) -> str:
    return static(f"mazerats/faces/{face}.svg")


def _summary(sheet: Adventurer) -> Summary:
    level = _("Level %(level)s") % {"level": sheet.level}
    return Summary(face_url(sheet.face), " · ".join(filter(None, [sheet.profession, level])))


SHEETS = Sheets("mazerats", Format(Adventurer), _summary)
