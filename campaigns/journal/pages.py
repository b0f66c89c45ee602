"""A page's comings and goings. What befalls a secret page is logged in secret."""

from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import undo
from campaigns.door import Action
from campaigns.journal.models import Page
from campaigns.locking import locked
from campaigns.models import KEPT_FOR
from rules.outcomes import Event, Refusal, in_secret

MOST_PAGES = 500


def add(action: Action, title: str, *, secret: bool = False, text: str = "") -> Page:
    _check_room(action)
    return _create(action, title, secret, text)


def add_recap(action: Action, title: str, text: str) -> Page:
    """A full journal takes it too, or the session could not end."""
    return _create(action, title, True, text)


@dataclass(frozen=True)
class PageAdded(Event):
    kind = "page_added"

    title: str


def _create(action: Action, title: str, secret: bool, text: str) -> Page:
    """It is born deleted and brought back, so that undo loses nothing that was typed in it."""
    page = Page(
        campaign=action.campaign,
        author=action.seat,
        title=title,
        text=text,
        secret=secret,
        deleted_at=timezone.now(),
    )
    with action.beyond_undo():
        action.save(page)
    page.deleted_at = None
    _keep(action, page, PageAdded(title=title))
    return page


@dataclass(frozen=True)
class PageRenamed(Event):
    kind = "page_renamed"

    before: str
    after: str


def rename(action: Action, page: Page, title: str) -> None:
    if title != page.title:
        before, page.title = page.title, title
        _keep(action, page, PageRenamed(before=before, after=title))


@dataclass(frozen=True)
class PageShared(Event):
    kind = "page_shared"


@dataclass(frozen=True)
class PageNamed(Event):
    kind = "page_named"
    reveals = True

    title: str


def share(action: Action, page: Page) -> None:
    if page.secret:
        page.secret = False
        # An undo quotes the first event, and by then the title is a secret again.
        _keep(action, page, PageShared(), PageNamed(title=page.title))


@dataclass(frozen=True)
class PageHidden(Event):
    kind = "page_hidden"

    title: str


def hide(action: Action, page: Page) -> None:
    if not page.secret:
        page.secret = True
        _keep(action, page, PageHidden(title=page.title))


@dataclass(frozen=True)
class PageDeleted(Event):
    kind = "page_deleted"

    title: str


def delete(action: Action, page: Page) -> None:
    page.deleted_at = timezone.now()
    _keep(action, page, PageDeleted(title=page.title))


@dataclass(frozen=True)
class PageRestored(Event):
    kind = "page_restored"

    title: str


def restore(action: Action, page: Page) -> None:
    if page.deleted_at is None:
        return
    if not page.days_left:
        raise Refusal(_("That page was deleted too long ago to bring back."))
    _check_room(action)
    page.deleted_at = None
    _keep(action, page, PageRestored(title=page.title))


def purge_pages() -> None:
    old = Page.objects.filter(deleted_at__lt=timezone.now() - KEPT_FOR)
    for campaign_id in set(old.values_list("campaign", flat=True)):
        with locked(campaign_id) as campaign:
            going = old.filter(campaign=campaign)
            undo.lapse(campaign, [page.thing for page in going])
            going.delete()


def _keep(action: Action, page: Page, *events: Event) -> None:
    action.save(page, page.thing)
    action.log(*in_secret(*events) if page.secret else events)


def _check_room(action: Action) -> None:
    """Only what this seat can see is counted, or a refusal would count the secrets."""
    if Page.objects.known(action.campaign, to_gm=action.seat.is_gm).kept().count() >= MOST_PAGES:
        message = _("The journal is full at %(most)s pages. Delete one first.")
        raise Refusal(message % {"most": MOST_PAGES})
