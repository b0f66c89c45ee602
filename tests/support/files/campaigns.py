"""Exporting, importing, and looking at what came of it."""

import json
from io import BytesIO
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns import log, registry
from campaigns.access import seats_of
from campaigns.journal.models import Page
from campaigns.state import CampaignState
from sheets.files.campaigns.exporting import write_campaign
from sheets.files.campaigns.importing import check_file
from sheets.mausritter.gm.lore.models import Lore

# A campaign of each game, as version 1 exported it. They are never rewritten.
RELEASED = {it.stem: it for it in sorted(Path(__file__).with_name("version-1").glob("*.json"))}
VERSION_1 = RELEASED["mausritter"]


def exported(person):
    seat = seats_of(person.browser).filter(campaign__solo=False).latest("pk")
    reply = person.open("export-campaign", seat.campaign.slug)
    assert reply["Content-Disposition"].startswith("attachment")
    return reply.getvalue()


def written(seat):
    write_campaign(seat, file := BytesIO())
    return file.getvalue()


def checked(file, **options):
    """`file` is bytes, or a document to write out."""
    return check_file(BytesIO(_content(file)), **options)


def _content(file):
    return file if isinstance(file, bytes) else json.dumps(file).encode()


def upload(person, file, **data):
    data["file"] = SimpleUploadedFile("campaign.json", _content(file))
    return person.client.post(reverse("import-campaign"), data)


def version_1():
    return json.loads(VERSION_1.read_bytes())


def holds(found, expected):
    """Whether it has all that is expected. A later version may add keys."""
    if isinstance(expected, dict):
        return all(holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return all(holds(*pair) for pair in zip(found, expected, strict=True))
    return found == expected


def put(document, place, value):
    """`place` is a list of keys and indexes."""
    *way, last = place
    for step in way:
        document = document[step]
    document[last] = value


def every_page(person):
    """The text of every tab, sheet, page and place, and of the whole log."""
    seat = person.seat
    campaign = seat.campaign
    things = [
        *campaign.characters.all(),
        *Page.objects.known(campaign, to_gm=seat.is_gm).kept(),
        *(Lore.objects.filter(campaign=campaign) if seat.is_gm else ()),
    ]
    addresses = [
        reverse("home"),
        *(reverse(tab.route, args=[campaign.slug]) for tab in registry.tabs(seat)),
        *(thing.get_absolute_url() for thing in things),
    ]
    page = log.page(CampaignState(campaign), seat)
    while page.has_earlier:
        addresses.append(reverse("earlier", args=[campaign.slug, page.start]))
        page = log.page(CampaignState(campaign), seat, before=page.start)
    replies = [person.client.get(address, follow=True) for address in addresses]
    assert {reply.status_code for reply in replies} == {200}
    return " ".join(reply.text for reply in replies)
