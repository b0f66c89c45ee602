"""From a campaign to its file."""

import json
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from typing import IO, Any

from django.utils import timezone
from django.utils.text import slugify
from pydantic_core import to_jsonable_python

from campaigns.models import Seat
from campaigns.state import snapshot
from sheets.files.archives.contents import CampaignRecord, sections_of
from sheets.files.archives.sections import Export
from sheets.files.records import envelope


def write_campaign(seat: Seat, file: IO[bytes]) -> None:
    """All that this seat may see, as it stood at one moment. Play need not stop for it."""
    with snapshot(), ExitStack() as unfinished:
        for index, (name, part) in enumerate(_parts(Export(seat))):
            if isinstance(part, Generator):
                # If a write fails, its cursor must close before the connection does.
                unfinished.callback(part.close)
            file.write(b"%s\n%s: " % (b"," if index else b"{", _encoded(name)))
            file.writelines(_laid_out(part))
    file.write(b"\n}\n")


def file_name(seat: Seat) -> str:
    """It says whose it is, since the GM's has every secret."""
    name, whose = slugify(seat.campaign.name) or "campaign", "gm" if seat.is_gm else "player"
    return f"{name}-{whose}-{timezone.now():%Y-%m-%d}.json"


def _parts(export: Export) -> Iterator[tuple[str, Any]]:
    campaign = export.campaign
    yield from envelope("campaign", campaign.game).items()
    yield "campaign", {name: getattr(campaign, name) for name in CampaignRecord.model_fields}
    for section in sections_of(campaign.game):
        yield section.name, section.write(export)


def _laid_out(part: Any) -> Iterator[bytes]:
    """A line for each record keeps the file small, and lets two be compared."""
    if isinstance(part, list | Iterator):
        count = 0
        for count, record in enumerate(part, 1):
            yield b"%s\n  %s" % (b"," if count > 1 else b"[", _encoded(record))
        yield b"\n]" if count else b"[]"
    else:
        yield _encoded(part)


def _encoded(value: Any) -> bytes:
    # Sorted, because PostgreSQL does not keep the order of keys.
    text = json.dumps(value, ensure_ascii=False, sort_keys=True, default=to_jsonable_python)
    return text.encode()
