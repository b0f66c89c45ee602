"""From a file to a new campaign. All the checking is done before the database is touched."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from campaigns import registry
from campaigns.access import seats_of
from campaigns.limits import rates
from campaigns.locking import one_at_a_time, writing
from campaigns.models import NAME_LENGTH, Campaign, Device, Entry, Role, Seat
from campaigns.seats import MOST_SEATS
from exchange.archives.contents import CampaignRecord, sections_of
from exchange.archives.sections import Arrival, Inspection, Section, shares
from exchange.archives.table import SEATS
from exchange.files import MEGABYTE, read_json
from exchange.records import damaged, is_ours, open_envelope, validated
from rules.outcomes import Refusal

MOST_UPLOADED = 25 * MEGABYTE
MOST_ON_DISK = 200 * MEGABYTE


class PerhapsACharacter(Refusal):
    """The file holds one, or comes from another tool."""


@dataclass(frozen=True)
class CheckedFile:
    game: str
    campaign: CampaignRecord
    sections: list[tuple[Section[Any], Any]]


def check_file(data: bytes, *, most_bytes: int = MOST_UPLOADED) -> CheckedFile:
    parsed = read_json(data, most_bytes=most_bytes)
    game = _game_of(parsed)
    if game not in shares:
        raise Refusal(_("This campaign is for a game that this Wainscot does not have."))

    def take(name: str) -> Any:
        if name not in parsed:
            raise damaged(name, _("it is missing"))
        return parsed.pop(name)

    campaign = validated(CampaignRecord, take("campaign"), at="campaign")
    inspection = Inspection(game)
    sections = [(each, each.check(take(each.name), inspection)) for each in sections_of(game)]
    seats = next(checked for section, checked in sections if section is SEATS)
    if sum(seat.removed_at is None for seat in seats) > MOST_SEATS:
        raise Refusal(_("A table has at most %(most)s seats.") % {"most": MOST_SEATS})
    return CheckedFile(game, campaign, sections)


def import_campaign(file: CheckedFile) -> Seat:
    """Whole or not at all. Every seat is empty. Returns the first GM's."""
    with writing():
        campaign = Campaign.objects.create(game=file.game, version=1, **vars(file.campaign))
        registry.games[file.game].set_table(campaign)
        arrival = Arrival(campaign)
        for section, checked in file.sections:
            section.store(checked, arrival)
        return campaign.seats.filter(role=Role.GM, removed_at=None).earliest("pk")


def import_as_gm(file: CheckedFile, *, browser: str, key: str) -> Campaign:
    """A second call with the same key gets the same campaign."""
    with one_at_a_time(browser):
        repeated = Entry.objects.filter(key=key, campaign__seats__devices__browser=browser)
        if key and (done := repeated.first()):
            return done.campaign
        with rates.IMPORTS.spent_if_done():
            seat = import_campaign(file)
        _tell_apart(seat.campaign, browser)
        Device.objects.create(campaign=seat.campaign, seat=seat, browser=browser)
        # An import logs nothing, so that the file stays the same. Its key borrows an entry.
        last = seat.campaign.entries.latest("pk")
        last.key = key
        last.save(update_fields=["key"])
        return seat.campaign


def _tell_apart(campaign: Campaign, browser: str) -> None:
    """From its original, which would have the same name on this browser's home page."""
    taken = set(seats_of(browser).values_list("campaign__name", flat=True))
    original, copies = campaign.name, 0
    while campaign.name in taken:
        copies += 1
        mark = _("(imported)") if copies == 1 else _("(imported %(number)s)") % {"number": copies}
        campaign.name = f"{original[: NAME_LENGTH - len(mark) - 1].rstrip()} {mark}"
    campaign.save(update_fields=["name"])


def _game_of(parsed: Any) -> str:
    try:
        return open_envelope(parsed, "campaign").game
    except Refusal as refusal:
        if not is_ours(parsed) or parsed.get("kind") == "character":
            raise PerhapsACharacter(str(refusal)) from None
        raise
