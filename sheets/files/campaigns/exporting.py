"""Writing a campaign's file, and downloading it."""

import json
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO, Any

from django.http import FileResponse, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.urls import path
from django.utils import timezone
from django.utils.html import format_html
from django.utils.text import slugify
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from pydantic_core import to_jsonable_python

from campaigns.access import seat_at_table
from campaigns.limits import rates
from campaigns.limits.heavy_work import heavy_work
from campaigns.models import Seat
from campaigns.registry import Feature
from campaigns.replies import REFUSED, error_reply
from campaigns.state import snapshot
from sheets.files.campaigns.contents import CampaignRecord, sections_of
from sheets.files.campaigns.importing import MOST_UPLOADED
from sheets.files.campaigns.sections import Export
from sheets.files.json_text import MEGABYTE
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
    """It says whose file it is, since the GM's has every secret."""
    name, whose = slugify(seat.campaign.name) or "campaign", "gm" if seat.is_gm else "player"
    return f"{name}-{whose}-{timezone.now():%Y-%m-%d}.json"


def _parts(export: Export) -> Iterator[tuple[str, Any]]:
    campaign = export.campaign
    yield from envelope("campaign", campaign.game).items()
    yield "campaign", {name: getattr(campaign, name) for name in CampaignRecord.model_fields}
    for section in sections_of(campaign.game):
        yield section.name, section.write(export)


def _laid_out(part: Any) -> Iterator[bytes]:
    """One record on each line, which keeps the file small and lets two be compared."""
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


@require_safe
@never_cache
def download(request: HttpRequest, slug: str) -> HttpResponseBase:
    seat = seat_at_table(request, slug)
    with rates.EXPORTS.spent_if_done(), heavy_work(), ExitStack() as until_sent:
        write_campaign(seat, file := until_sent.enter_context(TemporaryFile()))
        if file.tell() > MOST_UPLOADED and "anyway" not in request.GET:
            return _too_large_for_a_page(request)
        file.seek(0)
        until_sent.pop_all()
    response = FileResponse(file, as_attachment=True, filename=file_name(seat))
    # Each block is a trip between threads.
    response.block_size = MEGABYTE
    return response


def _too_large_for_a_page(request: HttpRequest) -> HttpResponse:
    warning = _(
        "This campaign’s file is over %(most)s MB, which is too large to import in a browser. "
        "A host can import it with the command “wainscot import”."
    ) % {"most": MOST_UPLOADED // MEGABYTE}
    offer = format_html('{} <a href="?anyway">{}</a>', warning, _("Export it anyway."))
    return error_reply(request, REFUSED, gettext("A heavy load"), offer)


FEATURE = Feature(
    urls=[path("c/<slug:slug>/export/", download, name="export-campaign")],
    places={"table-panels": "sheets/files/campaigns.html#export_panel"},
)
