"""Hoards and their finds. A player's file has only the revealed ones."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from pydantic import Field, model_validator

from rules.mausritter.hoards.finds import PIPS
from rules.mausritter.inventory import MOST_PIPS
from sheets.files.campaigns.rows import Row, Rows
from sheets.files.campaigns.sections import Export
from sheets.files.records import Title, about
from sheets.mausritter.files.archive.party import FacedRecord
from sheets.mausritter.gm.hoards.models import Find, Hoard
from sheets.mausritter.gm.hoards.preparing import MOST_COPIES
from sheets.mausritter.gm.hoards.store import MOST_FINDS, MOST_HOARDS


class FindRecord(FacedRecord):
    model = Find

    count: int = Field(ge=1, le=MOST_PIPS)
    unseen: int = Field(default=0, ge=0, le=MOST_PIPS)

    @classmethod
    def describe_all(cls, rows: Sequence[Find], export: Export) -> list[dict[str, Any]]:
        """A find that has all been taken is left out: its row remains only for undo."""
        return super().describe_all([row for row in rows if row.count], export)

    @model_validator(mode="after")
    def _is_pips_or_a_few(self) -> Self:
        if self.card.face().key != PIPS.key and self.count > MOST_COPIES:
            raise ValueError(_("there are more than %(most)s copies") % {"most": MOST_COPIES})
        if self.unseen > self.count:
            raise ValueError(_("more are unseen than there are"))
        return self


class HoardRecord(Row):
    model = Hoard

    name: Title
    revealed: bool = False
    discovered: bool = False
    finds: Annotated[list[FindRecord], about(MOST_FINDS)] = []


def _hoards(export: Export) -> QuerySet[Hoard]:
    every = Hoard.objects.filter(campaign=export.campaign)
    return every if export.for_gm else every.filter(revealed=True)


HOARDS = Rows("hoards", HoardRecord, Annotated[list[HoardRecord], about(MOST_HOARDS)], _hoards)
