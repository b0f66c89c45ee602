"""Calls for a save that are still open. Closed ones are only in the log."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from rules.documents import one_of
from rules.mausritter.saves import Edge
from rules.mausritter.scores import ATTRIBUTES, Stat
from sheets.files.campaigns.rows import Row, Rows
from sheets.files.campaigns.sections import Export
from sheets.files.records import Id, distinct
from sheets.mausritter.gm.calls.models import REASON_LENGTH, Answer, Call
from sheets.models import Character

Attribute = Annotated[Stat, one_of(*ATTRIBUTES)]


class AnswerRecord(Row):
    model = Answer

    character: Id
    passed: bool | None = None

    @classmethod
    def describe_all(cls, rows: Sequence[Any], export: Export) -> list[dict[str, Any]]:
        in_file = [row for row in rows if row.character_id in export.ids[Character]]
        return super().describe_all(in_file, export)


class CallRecord(Row):
    model = Call

    stat: Attribute
    edge: Edge = Edge.NONE
    reason: str = Field(default="", max_length=REASON_LENGTH)
    penalty: Literal["", "exhausted", "frightened"] = ""
    answers: Annotated[list[AnswerRecord], distinct("character")] = []


CALLS = Rows(
    "calls",
    CallRecord,
    list[CallRecord],
    lambda export: Call.objects.filter(campaign=export.campaign, closed=False),
)
