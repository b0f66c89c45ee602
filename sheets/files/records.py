"""What our own files have in common: the envelope, and the base of every record inside it."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from django.utils.translation import gettext as _
from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ValidationError,
    model_validator,
)

from campaigns.models import NAME_LENGTH
from rules.documents import failing_fast
from rules.outcomes import Refusal
from rules.typed_text import plain_name

FORMAT = "wainscot"
VERSION = 1
# The most that a column holds on PostgreSQL.
MOST_WHOLE = 2**31 - 1

# Tidying takes memory, and no name was ever padded to this length.
_LONGEST_TIDIED = 100 * NAME_LENGTH
# Wide enough for whatever a server's clock has wrongly said.
_EARLIEST, _LATEST = datetime(1900, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)
_LEEWAY = 10

FileKind: TypeAlias = Literal["character", "campaign"]


class Record(BaseModel):
    """It ignores unknown keys, and reads numbers that are given as text."""

    model_config = ConfigDict(extra="ignore", allow_inf_nan=False, coerce_numbers_to_str=True)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> Any:
        schema = handler.resolve_ref_schema(handler(source))
        return failing_fast(schema)


class ClosedRecord(Record):
    """It refuses an unknown key."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _with_one_unknown_key_at_most(cls, given: Any) -> Any:
        """Pydantic would hold an error for each, and has no setting against that."""
        known = cls.model_fields
        if not isinstance(given, dict) or len(given) <= len(known) + 1:
            return given
        unknown = next(key for key in given if key not in known)
        return {key: given[key] for key in (*known, unknown) if key in given}


R = TypeVar("R", bound=BaseModel)


def _one_line(text: Any) -> Any:
    """Tidy a name. An invisible one becomes "?", since an old campaign may have stored one."""
    if not isinstance(text, str) or len(text) > _LONGEST_TIDIED:
        return text
    return plain_name(text) or ("?" if text.strip() else "")


Label = Annotated[str, Field(max_length=NAME_LENGTH), BeforeValidator(_one_line)]
Name = Annotated[str, Field(min_length=1, max_length=NAME_LENGTH), BeforeValidator(_one_line)]
Count = Annotated[int, Field(ge=0, le=MOST_WHOLE)]
# Half the range, so that play can carry on from either end.
Balance = Annotated[int, Field(ge=-MOST_WHOLE // 2, le=MOST_WHOLE // 2)]


class Envelope(Record):
    format: str = FORMAT
    version: int = Field(ge=1)
    kind: str
    game: str


def envelope(kind: FileKind, game: str) -> dict[str, Any]:
    """The keys with which a file begins."""
    return Envelope(version=VERSION, kind=kind, game=game).model_dump()


def is_ours(parsed: Any) -> bool:
    return isinstance(parsed, Mapping) and parsed.get("format") == FORMAT


def open_envelope(parsed: Any, kind: FileKind) -> Envelope:
    """Refuse all but a file of this kind that this version can read. The caller checks the game."""
    if not is_ours(parsed):
        raise Refusal(_("This file was not exported from Wainscot."))
    # Before all else, since a newer version may have changed the envelope too.
    parsed = {name: parsed[name] for name in Envelope.model_fields if name in parsed}
    version = validated(_Versioned, parsed).version
    if version > VERSION:
        message = _(
            "This file is from a newer Wainscot (file version %(version)s, and this one reads "
            "up to %(known)s). Upgrade Wainscot to read it."
        )
        raise Refusal(message % {"version": version, "known": VERSION})
    found = validated(Envelope, parsed)
    if found.kind != kind:
        others = {
            "character": _("This file holds one character, not a campaign."),
            "campaign": _("This file holds a whole campaign, not one character."),
        }
        raise Refusal(others.get(found.kind, _("This kind of Wainscot file is not known.")))
    return found


class _Versioned(Record):
    version: int


def validated(model: type[R], parsed: Any, *, at: str = "") -> R:
    """The record, or a one-line refusal that names its first fault. `at` is its place."""
    try:
        return model.model_validate(parsed)
    except ValidationError as error:
        raise refusal_of(error, at=at) from None


def refusal_of(error: ValidationError, *, at: str) -> Refusal:
    fault = error.errors(include_url=False, include_input=False)[0]
    path = at + "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in fault["loc"])
    problem = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    plainer = {"missing": _("it is missing"), "model_type": _("it should be an object")}
    problem = plainer.get(fault["type"], problem[0].lower() + problem[1:])
    return damaged(" ".join(path.lstrip(".").split())[:120] or _("its top level"), problem)


def damaged(place: str, problem: str) -> Refusal:
    message = _("This file is damaged at %(place)s: %(problem)s.")
    return Refusal(message % {"place": place, "problem": problem})


Id = Annotated[int, Field(ge=1)]
Moment = Annotated[AwareDatetime, Field(ge=_EARLIEST, lt=_LATEST)]
Title = Annotated[str, Field(min_length=1, max_length=NAME_LENGTH)]
# It leaves room in a column to count on from.
Ordinal = Annotated[int, Field(ge=1, le=10**9)]


def about(most: int) -> Any:
    """A generous limit for a list of which play allows `most`, since undo can exceed that."""
    return Field(max_length=_LEEWAY * most)


def distinct(*names: str) -> AfterValidator:
    """A check that no two records have the same values in these fields."""

    def check(records: Iterable[object]) -> Iterable[object]:
        keys = [tuple(getattr(record, name) for name in names) for record in records]
        if len(set(keys)) < len(keys):
            raise ValueError(_("two have the same %(names)s") % {"names": " and ".join(names)})
        return records

    return AfterValidator(check)


def only_one(flag: str) -> AfterValidator:
    """A check that at most one record has this flag set."""

    def check(records: Iterable[object]) -> Iterable[object]:
        if sum(getattr(record, flag) for record in records) > 1:
            raise ValueError(_("only one can have %(flag)s set") % {"flag": flag})
        return records

    return AfterValidator(check)
