"""A mouse with its followers, as our own files hold it. docs/importing.md describes each key."""

from typing import Annotated, Self

from pydantic import AwareDatetime, Field, field_validator, model_validator

from campaigns.notes import NOTES_LENGTH
from rules.documents import one_of
from rules.mausritter import looks
from rules.mausritter.backgrounds import Species
from rules.mausritter.inventory import MOST_PIPS
from rules.mausritter.levels import HIGHEST_LEVEL, MOST_XP
from rules.mausritter.mouse import TURNS_TO_LIVE, Calling, Footing
from rules.mausritter.rests import Length
from rules.mausritter.scores import HIGHEST_SCORE, Stat
from sheets.files.records import Balance, Count, Label, Name, Record
from sheets.mausritter.files.cards import Holdings
from sheets.mausritter.models import MOST_CONSTRUCTIONS
from sheets.models import MOST_FOLLOWERS, Status

# These are the same in a mouse's row as in its record.
PLAIN_COLUMNS = (
    *("species", "calling", "background", "level", "xp"),
    *("footing", "untended", "wage", "lasts"),
)
_LONGEST_HAUNTING = 999
_FOLLOWERS_FOOTINGS = (Footing.FLED, Footing.BROKEN, Footing.ROUTED)


class ScoreRecord(Record):
    current: int = Field(ge=0, le=HIGHEST_SCORE)
    maximum: int = Field(ge=1, le=HIGHEST_SCORE)

    @model_validator(mode="after")
    def _within_maximum(self) -> Self:
        self.current = min(self.current, self.maximum)
        return self


class LooksRecord(Record):
    birthsign: Annotated[str, one_of("", *looks.BIRTHSIGNS)] = ""
    colour: Annotated[str, one_of("", *looks.COLOURS)] = ""
    pattern: Annotated[str, one_of("", *looks.PATTERNS)] = ""
    detail: Annotated[str, one_of("", *looks.DETAILS)] = ""


_RecentRest = Annotated[str, one_of("", *(length.value for length in Length))]


class NeedsRecord(Record):
    fed: bool = True
    slept: bool = True
    missed_meals: Count = 0
    missed_rests: Count = 0
    days_paid: Balance = 0
    just_ate: bool = False
    own_rest: _RecentRest = ""
    party_rest: _RecentRest = ""


class ConstructionRecord(Record):
    name: Name
    tunnel: Count = 0
    poor: Count = 0
    standard: Count = 0
    grand: Count = 0
    days_paid: Balance = 0


class CreatureRecord(Record):
    """What mice and followers both have."""

    name: Name
    species: Species = Species.MOUSE
    calling: Calling = Calling.ADVENTURER
    background: Label = ""
    looks: LooksRecord = Field(default_factory=LooksRecord)
    scores: dict[Stat, ScoreRecord]
    level: int = Field(default=1, ge=1, le=HIGHEST_LEVEL)
    xp: int = Field(default=0, ge=0, le=MOST_XP)
    footing: Footing = Footing.UP
    untended: int = Field(default=0, ge=0, le=TURNS_TO_LIVE)
    wage: int = Field(default=0, ge=0, le=MOST_PIPS)
    lasts: int = Field(default=0, ge=0, le=_LONGEST_HAUNTING)
    needs: NeedsRecord = Field(default_factory=NeedsRecord)
    carried: Holdings = Field(default_factory=Holdings)
    notes: str = Field(default="", max_length=NOTES_LENGTH)
    private_notes: str = Field(default="", max_length=NOTES_LENGTH)
    # In base64. Empty for the drawn portrait.
    portrait: str = ""
    deleted_at: AwareDatetime | None = None

    @field_validator("scores", mode="before")
    @classmethod
    def _only_the_four(cls, scores: object) -> object:
        return {stat: scores.get(stat) for stat in Stat} if isinstance(scores, dict) else scores

    @model_validator(mode="after")
    def _has_a_whole_coat_or_none(self) -> Self:
        if self.species is Species.MOUSE or self.looks.colour:
            self.looks.colour = self.looks.colour or "tan"
            self.looks.pattern = self.looks.pattern or "solid"
        return self


class FollowerRecord(CreatureRecord):
    @model_validator(mode="after")
    def _follows(self) -> Self:
        if self.calling is Calling.ADVENTURER:
            self.calling = Calling.HIRELING
        return self


class MouseRecord(CreatureRecord):
    status: Status = Status.ACTIVE
    bank: Holdings = Field(default_factory=Holdings)
    constructions: list[ConstructionRecord] = Field(default=[], max_length=MOST_CONSTRUCTIONS)
    followers: list[FollowerRecord] = Field(default=[], max_length=MOST_FOLLOWERS, fail_fast=True)

    @model_validator(mode="after")
    def _leads(self) -> Self:
        self.calling = Calling.ADVENTURER
        if self.footing in _FOLLOWERS_FOOTINGS:
            self.footing = Footing.UP
        return self
