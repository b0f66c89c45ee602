"""A table's entries as they are shown."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from rules.mausritter.lore.encounters import RARITIES, Rarity
from rules.mausritter.lore.lines import Run
from rules.mausritter.lore.rumours import TRUTHS, Truth
from sheets.mausritter.gm.lore.models import RollTable
from sheets.mausritter.gm.lore.tables import is_classic

MEANINGS = {
    Truth.TRUE: _("true"),
    Truth.PARTLY: _("partly true"),
    Truth.FALSE: _("false"),
    Rarity.COMMON: _("common"),
    Rarity.UNCOMMON: _("uncommon"),
    Rarity.STRANGE: _("strange"),
}


class Line(NamedTuple):
    run: Run
    meaning: Truth | Rarity | None


def meaning_of(table: RollTable, face: int) -> Truth | Rarity | None:
    if not is_classic(table):
        return None
    return TRUTHS.at(face) if table.kind == RollTable.Kind.RUMOURS else RARITIES.at(face)


def lines_of(table: RollTable) -> list[Line]:
    """A classic table shows every face, since each has its own meaning and can be rerolled."""
    if not is_classic(table):
        return [Line(run, None) for run in table.listing.runs()]
    faces = enumerate(table.entries, 1)
    return [Line(Run(face, face, text), meaning_of(table, face)) for face, text in faces]
