"""The factions and their goals, which are not in a player's file."""

from typing import Annotated, Self

from django.utils.translation import gettext as _
from pydantic import Field, model_validator

from rules.documents import one_of
from rules.mausritter.factions.goals import LENGTHS
from rules.mausritter.factions.resources import MOST_RESOURCES
from sheets.files.campaigns.rows import Row, Rows, for_the_gm
from sheets.files.records import Id, Title, about, only_one
from sheets.mausritter.gm.factions.models import NOTE_LENGTH, Faction, Goal
from sheets.mausritter.gm.factions.store import MOST_FACTIONS, MOST_GOALS

Resources = Annotated[list[Title], Field(max_length=MOST_RESOURCES)]


class GoalRecord(Row):
    model = Goal

    name: Title
    needed: Annotated[int, one_of(*LENGTHS)]
    marked: int = Field(default=0, ge=0)
    chosen: bool = False
    rewarded: bool = False
    idle: Resources = []
    rival: Id | None = None
    opposing: Resources = []

    @model_validator(mode="after")
    def _is_not_overdone(self) -> Self:
        if self.marked > self.needed:
            raise ValueError(_("it has more marks than it needs"))
        return self


class FactionRecord(Row):
    model = Faction

    id: Id
    name: Title
    note: str = Field(default="", max_length=NOTE_LENGTH)
    resources: Resources = []
    goals: Annotated[list[GoalRecord], about(MOST_GOALS), only_one("chosen")] = []


FACTIONS = Rows(
    "factions",
    FactionRecord,
    Annotated[list[FactionRecord], about(MOST_FACTIONS)],
    for_the_gm(Faction),
)
