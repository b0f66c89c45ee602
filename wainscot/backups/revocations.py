"""Keeping access revoked across a restore.

A link, browser, seat or GM's role that was revoked after the backup is revoked in the restored
database too. Nothing that was granted after the backup is added.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from django.conf import settings
from django.db.models import F
from django.utils import timezone
from pydantic import BaseModel, TypeAdapter, ValidationError

from campaigns.models import Campaign, Device, Knock, Link, Role, Seat
from campaigns.tokens import new_stamps, new_token
from campaigns.transactions import writing
from wainscot.folder import SET_ASIDE_FILE


class Grant(NamedTuple):
    """One grant of access: a link, a browser's seat, a knock, or a GM's role."""

    # Identifies the grant in every copy of the database.
    key: str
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
    # The key of each `Grant`.
    rights: set[str] = set()
    # False if `rights` leaves out those in the database, and so is of no use without the database.
    whole: bool = True


# By the campaign's slug.
Seatings: TypeAlias = dict[str, Seating]
_AS_JSON = TypeAdapter(Seatings)


def read() -> Seatings:
    """Each campaign's access. It reads only columns that every version has."""
    found = {
        slug: Seating(version=version, invite=invite)
        for slug, version, invite in Campaign.objects.values_list("slug", "version", "invite_token")
    }
    seats = Seat.objects.values_list("campaign__slug", "pk", "name", "removed_at")
    for slug, pk, name, removed_at in seats:
        found[slug].seats[pk] = name
        if removed_at:
            found[slug].removed.add(pk)
    for grant in _grants():
        found[grant.slug].rights.add(grant.key)
    return found


def with_set_aside(present: Seatings) -> Seatings:
    """Add what earlier restores noted: grants that they rolled back, and seats that were removed.

    A grant that a restore rolled back was never revoked, so a later backup may bring it back.
    """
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
    """Note the grants that this restore rolled back, for the next restore to read."""
    for slug in known.keys() & restored.keys():
        known[slug].rights -= restored[slug].rights
        known[slug].whole = False
    note = settings.WAINSCOT_DATA_DIR / SET_ASIDE_FILE
    note.touch(mode=0o600)
    note.write_bytes(_AS_JSON.dump_json(known))


def reapply(known: Seatings) -> list[str]:
    """Revoke in the restored database whatever `known` no longer grants.

    Returns the slugs of the campaigns in which nobody is left in a GM's seat.
    """
    # Skip campaigns whose backup is newer than what is known of them.
    later = {
        campaign.slug: campaign
        for campaign in Campaign.objects.all()
        if campaign.slug in known and known[campaign.slug].version >= campaign.version
    }
    # A lone character's links and browsers move with it when it joins a table. So a link counts in
    # whichever campaign it now is, and a browser missing from a solo campaign was not revoked.
    valid = {key for seating in known.values() for key in seating.rights}
    grants = [it for it in _grants() if it.slug in later and it.seat in known[it.slug].seats]
    revoked_links = {it.pk for it in grants if it.model is Link and it.key not in valid}
    link_of = dict(Device.objects.values_list("pk", "link"))
    with writing():
        for grant in grants:
            row = grant.model.objects.filter(pk=grant.pk)
            if grant.key in valid:
                # The browser that revoked a link kept its seat.
                if grant.model is Device and link_of[grant.pk] in revoked_links:
                    row.update(link=None)
            elif grant.model is Seat:
                row.update(role=Role.PLAYER)
            elif not (grant.model is Device and later[grant.slug].solo):
                row.delete()
        for slug, campaign in later.items():
            _remove_seats_and_old_invite(campaign, known[slug])
        return [slug for slug, campaign in later.items() if not _ensure_a_gm(campaign, known[slug])]


def end_every_link() -> None:
    """Revoke every link, sign out the browsers that came by one, and change every invite link."""
    with writing():
        Link.objects.all().delete()
        Knock.objects.all().delete()
        for pk in Campaign.objects.values_list("pk", flat=True):
            Campaign.objects.filter(pk=pk).update(
                invite_token=new_token(), version=F("version") + 1, stamps=new_stamps()
            )


def _grants() -> Iterator[Grant]:
    """Every grant. Browsers come before links, because deleting a link deletes its browsers."""
    gms = Seat.objects.filter(role=Role.GM, removed_at=None)
    for slug, pk in gms.values_list("campaign__slug", "pk"):
        yield Grant(_gm(slug, pk), slug, pk, Seat, pk)
    for model, secret in ((Device, "browser"), (Knock, "browser"), (Link, "digest")):
        rows = model.objects.values_list("seat__campaign__slug", "seat", "pk", secret)
        for slug, seat, pk, digest in rows:
            place = "" if model is Link else f" {slug} {seat}"
            yield Grant(f"{model.__name__} {digest}{place}", slug, seat, model, pk)


def _gm(slug: str, seat: int) -> str:
    return f"GM {slug} {seat}"


def _remove_seats_and_old_invite(campaign: Campaign, known: Seating) -> None:
    Campaign.objects.filter(pk=campaign.pk).update(invite_token=known.invite)
    removed = campaign.seats.filter(pk__in=known.removed, removed_at=None)
    for model in (Link, Device, Knock):
        model.objects.filter(seat__in=removed).delete()
    removed.update(removed_at=timezone.now())


def _ensure_a_gm(campaign: Campaign, known: Seating) -> bool:
    """If no GM is left, promote the later GMs. Returns False if an empty seat had to be made."""
    present = campaign.seats.filter(removed_at=None)
    if present.filter(role=Role.GM).exists():
        return True
    successors = [
        pk for pk in known.seats.keys() - known.removed if _gm(campaign.slug, pk) in known.rights
    ]
    if present.filter(pk__in=successors).update(role=Role.GM):
        return True
    name = known.seats[min(successors)] if successors else "GM"
    Seat.objects.create(campaign=campaign, name=name, role=Role.GM)
    return False
