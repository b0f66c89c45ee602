"""One character's file. No other tool writes these games."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic

from campaigns.door import Action
from campaigns.live.regions import Audience
from campaigns.registry import Summary
from sheets.documents.files.records import CharacterRecord
from sheets.documents.party import S, Sheets
from sheets.files.characters.reading import CharacterFiles
from sheets.files.pictures import Darkroom
from sheets.files.records import validated
from sheets.models import Character


@dataclass
class SheetArrival(Generic[S]):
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


def _read(sheets: Sheets[S], parsed: Any) -> SheetArrival[S]:
    record = validated(CharacterRecord, parsed, at="character")
    record.portrait = Darkroom().cleaned(record.portrait)
    return SheetArrival(sheets, record, sheets.away_from_table(record.read(sheets, "character")))
