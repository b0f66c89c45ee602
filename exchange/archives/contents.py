"""What a file holds, in order."""

from typing import Any

from exchange.archives.fields import Moment
from exchange.archives.log import Log
from exchange.archives.sections import Section, shares
from exchange.archives.table import JOURNAL, SEATS, SESSIONS
from exchange.records import Name, Record


class CampaignRecord(Record):
    name: Name
    created_at: Moment
    archived: bool = False
    # The private campaign of a character with no table.
    solo: bool = False


def sections_of(game: str) -> list[Section[Any]]:
    return [SEATS, *shares[game].sections, JOURNAL, Log(), SESSIONS]
