"""From a campaign to its file."""

import json
from typing import Any

from django.utils import timezone
from django.utils.text import slugify
from pydantic_core import to_jsonable_python

from campaigns.live.snapshot import snapshot
from campaigns.models import Campaign, Seat
from exchange.archives.contents import CampaignRecord, sections_of
from exchange.archives.sections import Export
from exchange.records import envelope

# Sorted, because PostgreSQL does not keep the order of keys.
_encode = json.JSONEncoder(ensure_ascii=False, sort_keys=True, default=to_jsonable_python).encode


def export_campaign(seat: Seat) -> bytes:
    """All that this seat may see, as it stood at one moment. Play need not stop for it."""
    campaign, export = seat.campaign, Export(seat)
    document = envelope("campaign", campaign.game)
    document["campaign"] = {name: getattr(campaign, name) for name in CampaignRecord.model_fields}
    with snapshot():
        document |= {section.name: section.write(export) for section in sections_of(campaign.game)}
    parts = ",\n".join(f"{_encode(name)}: {_laid_out(part)}" for name, part in document.items())
    return f"{{\n{parts}\n}}\n".encode()


def file_name(campaign: Campaign) -> str:
    return f"{slugify(campaign.name) or 'campaign'}-{timezone.now():%Y-%m-%d}.json"


def _laid_out(part: Any) -> str:
    """A line for each record keeps the file small, and lets two be compared."""
    if part and isinstance(part, list):
        return "[\n" + ",\n".join(f"  {_encode(record)}" for record in part) + "\n]"
    return _encode(part)
