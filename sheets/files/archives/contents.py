"""What a file holds, in order."""

from typing import Any

from sheets.files.archives.fields import Moment
from sheets.files.archives.log import Log
from sheets.files.archives.sections import Section
from sheets.files.archives.table import JOURNAL, SEATS, SESSIONS
from sheets.files.records import Name, Record
from sheets.games import sheet_game


class CampaignRecord(Record):
    name: Name
    created_at: Moment
    archived: bool = False
    # The private campaign of a character with no table.
    solo: bool = False


def sections_of(game: str) -> list[Section[Any]]:
    return [SEATS, *sheet_game(game).file_sections, JOURNAL, Log(), SESSIONS]
