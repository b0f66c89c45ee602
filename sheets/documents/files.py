"""Character files and campaign files for the games whose sheets are documents."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any, Generic, Self, TypeVar

from django.utils.translation import gettext as _
from pydantic import FailFast, Field, RootModel, ValidationError

from campaigns.door import Action
from campaigns.live.regions import Audience
from campaigns.models import Seat
from campaigns.notes import NOTES_LENGTH
from campaigns.registry import Summary
from campaigns.state import CampaignState
from rules.documents import Format, Stored
from sheets.documents.models import TableDocument
from sheets.documents.party import S, Sheets
from sheets.documents.table import OnTheTable, seat_key
from sheets.files.campaigns.parsing import DiskList
from sheets.files.campaigns.sections import Checker, Export, Importer, Section, records_of
from sheets.files.characters import CharacterFiles
from sheets.files.pictures import PictureCleaner, picture_of, save_picture
from sheets.files.records import Id, Moment, Name, Record, damaged, refusal_of, validated
from sheets.models import Character, Status

T = TypeVar("T")


class CharacterRecord(Record):
    """A character in a file, alone or in its campaign's."""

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
            save_picture(action, character, self.portrait)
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


@dataclass
class ImportedSheet(Generic[S]):
    sheets: Sheets[S]
    record: CharacterRecord
    sheet: S
    source: str = "Wainscot"
    adjustments: list[str] = field(default_factory=list)
    unread: dict[str, str] = field(default_factory=dict)
    as_follower: None = None

    @property
    def summary(self) -> Summary:
        return self.sheets.summary(self.sheet)

    def as_written(self) -> dict[str, Any]:
        understood = {"game": self.sheets.game, "sheet": self.sheets.content_of(self.sheet)}
        return self.record.model_dump(exclude={"portrait"}) | understood

    def keep(self, action: Action, leader: Character | None) -> Character:
        return self.record.store(action, self.sheets, self.sheet)


def character_files(sheets: Sheets[Any]) -> CharacterFiles:
    """How the game's character files are written and read. No other tool writes them."""
    return CharacterFiles(
        sheets.game,
        page="sheets/pages/import_document.html",
        preview="sheets/files/characters.html#document_preview",
        describe=partial(_describe, sheets),
        read_ours=partial(_read, sheets),
    )


def _describe(sheets: Sheets[S], character: Character, audience: Audience) -> CharacterRecord:
    record = CharacterRecord.of(sheets, character, audience)
    record.sheet = sheets.content_of(sheets.away_from_table(sheets.read(character)))
    return record


def _read(sheets: Sheets[S], parsed: Any) -> ImportedSheet[S]:
    record = validated(CharacterRecord, parsed, at="character")
    record.portrait = PictureCleaner().cleaned(record.portrait)
    return ImportedSheet(sheets, record, sheets.away_from_table(record.read(sheets, "character")))


class PlayedRecord(CharacterRecord):
    """A character in a campaign's file."""

    id: Id
    player: Id
    deleted_at: Moment | None = None


@dataclass
class Characters(Section[DiskList[tuple[PlayedRecord, S]]], Generic[S]):
    sheets: Sheets[S]
    name = "characters"

    def write(self, export: Export) -> Iterator[dict[str, Any]]:
        for member in self.sheets.everyone(CampaignState(export.campaign)).values():
            character, audience = member.character, member.character.audience(export.seat)
            # The deleted too, for whoever could bring them back.
            if not character.gone or audience.controls:
                record = PlayedRecord.of(
                    self.sheets,
                    character,
                    audience,
                    id=export.number(Character, character.pk),
                    player=export.ids[Seat][character.owner_id],
                    deleted_at=character.deleted_at,
                )
                yield record.model_dump()

    def check(self, parsed: Any, checker: Checker) -> DiskList[tuple[PlayedRecord, S]]:
        return DiskList(self._checked(parsed, checker))

    def _checked(self, parsed: Any, checker: Checker) -> Iterator[tuple[PlayedRecord, S]]:
        for record, place in records_of(PlayedRecord, parsed, self.name):
            checker.declare_character(record.id, place)
            checker.require(Seat, record.player, f"{place}.player")
            record.portrait = checker.picture(record.portrait, f"{place}.portrait")
            yield record, record.read(self.sheets, place)

    def store(self, checked: DiskList[tuple[PlayedRecord, S]], importer: Importer) -> None:
        seats, state = importer.campaign.seats.in_bulk(), CampaignState(importer.campaign)
        for record, sheet in checked:
            action = importer.action_of(seats[importer.pks[Seat][record.player]], state)
            character = record.store(action, self.sheets, sheet)
            character.deleted_at = record.deleted_at
            action.save(character)
            importer.pks[Character][record.id] = character.pk
            importer.give_way()


@dataclass
class Table(Section[list[tuple[OnTheTable[Any], Any]]]):
    """The campaign's own documents. A `Who` is written as its character's or seat's id."""

    documents: Sequence[OnTheTable[Any]]
    name = "table"

    def write(self, export: Export) -> dict[str, Stored]:
        state, ids = CampaignState(export.campaign), export.ids[Character]
        slugs = export.campaign.characters.values_list("slug", "pk")
        keys = _Keys({slug: str(ids[pk]) for slug, pk in slugs if pk in ids})
        keys |= _seat_keys(export.ids[Seat])
        return {
            it.name: it.stored_as.write(it.seen(state, for_gm=export.for_gm), keys.__getitem__)
            for it in self.documents
        }

    def check(self, parsed: Any, checker: Checker) -> list[tuple[OnTheTable[Any], Any]]:
        found = validated(
            RootModel[Annotated[dict[str, Stored], FailFast()]], parsed, at=self.name
        ).root
        return [
            (it, read_document(it.stored_as, found[it.name], f"{self.name}.{it.name}"))
            for it in self.documents
            if it.name in found
        ]

    def store(self, checked: list[tuple[OnTheTable[Any], Any]], importer: Importer) -> None:
        slugs = dict(importer.campaign.characters.values_list("pk", "slug"))
        keys = _Keys({str(number): slugs[pk] for number, pk in importer.pks[Character].items()})
        keys |= _seat_keys(importer.pks[Seat])
        for it, value in checked:
            if value != it.blank:
                content = it.stored_as.write(value, keys.__getitem__)
                TableDocument.objects.create(
                    campaign=importer.campaign, name=it.name, content=content
                )


def _seat_keys(numbers: Mapping[int, int]) -> dict[str, str]:
    return {seat_key(old): seat_key(new) for old, new in numbers.items()}


class _Keys(dict[str, str]):
    def __missing__(self, key: str) -> str:
        """A character who has gone gets a key that matches nobody. A blank stays blank."""
        self[key] = key and f"gone{len(self)}"
        return self[key]
