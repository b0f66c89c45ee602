"""A game's sheets, and what lies on its table, in a campaign's file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic

from pydantic import FailFast, RootModel

from campaigns.models import Seat
from campaigns.state import CampaignState
from rules.documents import Stored
from sheets.documents.files.records import CharacterRecord, read_document
from sheets.documents.models import TableDocument
from sheets.documents.party import S, Sheets
from sheets.documents.table import OnTheTable, seat_key
from sheets.files.archives.fields import Id, Moment
from sheets.files.archives.sections import Arrival, Export, Inspection, Section, records_of
from sheets.files.archives.spool import Spool
from sheets.files.records import validated
from sheets.models import Character


class PlayedRecord(CharacterRecord):
    id: Id
    player: Id
    deleted_at: Moment | None = None


@dataclass
class Characters(Section[Spool[tuple[PlayedRecord, S]]], Generic[S]):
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

    def check(self, parsed: Any, inspection: Inspection) -> Spool[tuple[PlayedRecord, S]]:
        return Spool(self._checked(parsed, inspection))

    def _checked(self, parsed: Any, inspection: Inspection) -> Iterator[tuple[PlayedRecord, S]]:
        for record, place in records_of(PlayedRecord, parsed, self.name):
            inspection.declare_character(record.id, place)
            inspection.require(Seat, record.player, f"{place}.player")
            record.portrait = inspection.picture(record.portrait, f"{place}.portrait")
            yield record, record.read(self.sheets, place)

    def store(self, checked: Spool[tuple[PlayedRecord, S]], arrival: Arrival) -> None:
        seats, state = arrival.campaign.seats.in_bulk(), CampaignState(arrival.campaign)
        for record, sheet in checked:
            action = arrival.action_of(seats[arrival.pks[Seat][record.player]], state)
            character = record.store(action, self.sheets, sheet)
            character.deleted_at = record.deleted_at
            action.save(character)
            arrival.pks[Character][record.id] = character.pk
            arrival.give_way()


@dataclass
class Table(Section[list[tuple[OnTheTable[Any], Any]]]):
    """A `Who` is written as its character's or seat's id. One who has gone finds nobody."""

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

    def check(self, parsed: Any, inspection: Inspection) -> list[tuple[OnTheTable[Any], Any]]:
        found = validated(
            RootModel[Annotated[dict[str, Stored], FailFast()]], parsed, at=self.name
        ).root
        return [
            (it, read_document(it.stored_as, found[it.name], f"{self.name}.{it.name}"))
            for it in self.documents
            if it.name in found
        ]

    def store(self, checked: list[tuple[OnTheTable[Any], Any]], arrival: Arrival) -> None:
        slugs = dict(arrival.campaign.characters.values_list("pk", "slug"))
        keys = _Keys({str(number): slugs[pk] for number, pk in arrival.pks[Character].items()})
        keys |= _seat_keys(arrival.pks[Seat])
        for it, value in checked:
            if value != it.blank:
                content = it.stored_as.write(value, keys.__getitem__)
                TableDocument.objects.create(
                    campaign=arrival.campaign, name=it.name, content=content
                )


def _seat_keys(numbers: Mapping[int, int]) -> dict[str, str]:
    return {seat_key(old): seat_key(new) for old, new in numbers.items()}


class _Keys(dict[str, str]):
    def __missing__(self, key: str) -> str:
        """A blank stands for nobody, and stays blank."""
        self[key] = key and f"gone{len(self)}"
        return self[key]
