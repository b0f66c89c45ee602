"""A restore takes play back, but lets nobody back in.

Whatever the backup has of links, browsers, seats and GMs that the present database has ended is
ended in it too. Nothing that was granted since is added.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from django.conf import settings
from django.db.models import F
from django.utils import timezone
from pydantic import BaseModel, TypeAdapter, ValidationError

from campaigns.locking import writing
from campaigns.models import Campaign, Device, Knock, Link, Role, Seat
from campaigns.tokens import new_stamps, new_token
from wainscot.folder import SET_ASIDE_FILE


class Right(NamedTuple):
    """A link, a browser's seat, a knock, or being a GM."""

    # The same in every copy of the database.
    word: str
    slug: str
    seat: int
    model: Any
    pk: int


class Seating(BaseModel):
    """Who may sit at one campaign."""

    version: int
    invite: str
    # The name of every seat that it has had, and the ids of those removed.
    seats: dict[int, str] = {}
    removed: set[int] = set()
    # The word of each `Right`.
    rights: set[str] = set()
    # False if it leaves out the rights that the database has, and so says nothing without it.
    whole: bool = True


# By the campaign's slug.
Seatings: TypeAlias = dict[str, Seating]
_AS_JSON = TypeAdapter(Seatings)


def read() -> Seatings:
    """It asks only for columns that every version has."""
    found = {
        slug: Seating(version=version, invite=invite)
        for slug, version, invite in Campaign.objects.values_list("slug", "version", "invite_token")
    }
    seats = Seat.objects.values_list("campaign__slug", "pk", "name", "removed_at")
    for slug, pk, name, removed_at in seats:
        found[slug].seats[pk] = name
        if removed_at:
            found[slug].removed.add(pk)
    for right in _rights():
        found[right.slug].rights.add(right.word)
    return found


def with_set_aside(present: Seatings) -> Seatings:
    """What earlier restores went back past was never ended, and what they ended stays so."""
    known: Seatings = {}
    with suppress(OSError, ValidationError):
        known = _AS_JSON.validate_json((settings.WAINSCOT_DATA_DIR / SET_ASIDE_FILE).read_bytes())
    for slug, now in present.items():
        then = known.get(slug, now)
        known[slug] = Seating(
            version=max(then.version, now.version),
            invite=now.invite,
            seats=then.seats | now.seats,
            removed=then.removed | now.removed,
            rights=then.rights | now.rights,
        )
    return {slug: seating for slug, seating in known.items() if seating.whole}


def set_aside(known: Seatings, restored: Seatings) -> None:
    """Note what this restore went back past, for the next."""
    for slug in known.keys() & restored.keys():
        known[slug].rights -= restored[slug].rights
        known[slug].whole = False
    note = settings.WAINSCOT_DATA_DIR / SET_ASIDE_FILE
    note.touch(mode=0o600)
    note.write_bytes(_AS_JSON.dump_json(known))


def carry_ends_over(known: Seatings) -> list[str]:
    """Returns the slugs of the campaigns in which nobody is left in a GM's seat."""
    # Where the backup is the later of the two, it knows best.
    later = {
        campaign.slug: campaign
        for campaign in Campaign.objects.all()
        if campaign.slug in known and known[campaign.slug].version >= campaign.version
    }
    # A character's links and browsers go with it to a table, so a link counts wherever it is,
    # and the browsers that its private campaign has lost since were not sent away.
    standing = {right for seating in known.values() for right in seating.rights}
    rights = [it for it in _rights() if it.slug in later and it.seat in known[it.slug].seats]
    ended_links = {it.pk for it in rights if it.model is Link and it.word not in standing}
    link_of = dict(Device.objects.values_list("pk", "link"))
    with writing():
        for right in rights:
            row = right.model.objects.filter(pk=right.pk)
            if right.word in standing:
                # The browser that revoked a link kept its seat.
                if right.model is Device and link_of[right.pk] in ended_links:
                    row.update(link=None)
            elif right.model is Seat:
                row.update(role=Role.PLAYER)
            elif not (right.model is Device and later[right.slug].solo):
                row.delete()
        for slug, campaign in later.items():
            _end_seats_and_invite(campaign, known[slug])
        return [slug for slug, campaign in later.items() if not _keep_a_gm(campaign, known[slug])]


def end_every_link() -> None:
    """With the browsers that came by them, as when a GM revokes one."""
    with writing():
        Link.objects.all().delete()
        Knock.objects.all().delete()
        for pk in Campaign.objects.values_list("pk", flat=True):
            Campaign.objects.filter(pk=pk).update(
                invite_token=new_token(), version=F("version") + 1, stamps=new_stamps()
            )


def _rights() -> Iterator[Right]:
    """Browsers come before links, whose deletion would take them along."""
    gms = Seat.objects.filter(role=Role.GM, removed_at=None)
    for slug, pk in gms.values_list("campaign__slug", "pk"):
        yield Right(_gm(slug, pk), slug, pk, Seat, pk)
    for model, secret in ((Device, "browser"), (Knock, "browser"), (Link, "digest")):
        rows = model.objects.values_list("seat__campaign__slug", "seat", "pk", secret)
        for slug, seat, pk, digest in rows:
            place = "" if model is Link else f" {slug} {seat}"
            yield Right(f"{model.__name__} {digest}{place}", slug, seat, model, pk)


def _gm(slug: str, seat: int) -> str:
    return f"GM {slug} {seat}"


def _end_seats_and_invite(campaign: Campaign, known: Seating) -> None:
    Campaign.objects.filter(pk=campaign.pk).update(invite_token=known.invite)
    removed = campaign.seats.filter(pk__in=known.removed, removed_at=None)
    for model in (Link, Device, Knock):
        model.objects.filter(seat__in=removed).delete()
    removed.update(removed_at=timezone.now())


def _keep_a_gm(campaign: Campaign, known: Seating) -> bool:
    """If its GMs have all gone since, their successors take over. False if those are new."""
    present = campaign.seats.filter(removed_at=None)
    if present.filter(role=Role.GM).exists():
        return True
    heirs = [
        pk for pk in known.seats.keys() - known.removed if _gm(campaign.slug, pk) in known.rights
    ]
    if present.filter(pk__in=heirs).update(role=Role.GM):
        return True
    name = known.seats[min(heirs)] if heirs else "GM"
    Seat.objects.create(campaign=campaign, name=name, role=Role.GM)
    return False
