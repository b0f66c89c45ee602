"""A character in a file, alone or in its campaign's."""

from typing import Any, Self, TypeVar

from django.utils.translation import gettext as _
from pydantic import Field, ValidationError

from campaigns.door import Action
from campaigns.live.regions import Audience
from campaigns.notes import NOTES_LENGTH
from rules.documents import Format, Stored
from sheets.documents.party import S, Sheets
from sheets.files.pictures import keep_picture, picture_of
from sheets.files.records import Name, Record, damaged, refusal_of
from sheets.models import Character, Status

T = TypeVar("T")


class CharacterRecord(Record):
    name: Name
    status: Status = Status.ACTIVE
    notes: str = Field(default="", max_length=NOTES_LENGTH)
    private_notes: str = Field(default="", max_length=NOTES_LENGTH)
    # In base64. Empty for the drawn portrait.
    portrait: str = ""
    # In its game's own format, with a version of its own.
    sheet: Stored

    @classmethod
    def of(cls, sheets: Sheets[Any], character: Character, audience: Audience, **more: Any) -> Self:
        return cls(
            name=character.name,
            status=Status(character.status),
            notes=character.notes,
            private_notes=character.private_notes if audience.controls else "",
            portrait=picture_of(character),
            sheet=sheets.content_of(sheets.read(character)),
            **more,
        )

    def read(self, sheets: Sheets[S], place: str) -> S:
        return read_document(sheets.stored_as, self.sheet | {"name": self.name}, f"{place}.sheet")

    def store(self, action: Action, sheets: Sheets[S], sheet: S) -> Character:
        character = sheets.enlist(action, sheet).character
        with action.beyond_undo():
            character.status = self.status
            character.notes, character.private_notes = self.notes, self.private_notes
            action.save(character)
            keep_picture(action, character, self.portrait)
        return character


def read_document(stored_as: Format[T], stored: Stored, place: str) -> T:
    try:
        return stored_as.read(stored)
    except ValidationError as error:
        raise refusal_of(error, at=place) from None
    except ValueError as error:
        raise damaged(place, str(error)) from None
    except (LookupError, TypeError, AttributeError):
        # An upgrade trusts what an earlier release stored, and a file need not be that.
        raise damaged(place, _("it does not fit its version")) from None
