"""What people do in the journal."""

from campaigns import door
from campaigns.journal.models import Page
from tests.support.reading import saved
from tests.support.stored import last_entry


def add_page(person, title, text="", *, secret=False):
    slug = person.seat.campaign.slug
    reply = person.post("add-page", slug, title=title, **({"secret": "on"} if secret else {}))
    page = Page.objects.latest("pk")
    assert reply.headers["HX-Redirect"] == page.get_absolute_url()
    if text:
        saved(do(person, "write", page, text=text))
    return again(page)


def do(person, verb, page, **data):
    return person.post(f"{verb}-page", page.campaign.slug, page.slug, **data)


def read(person, page):
    return person.open("page", page.campaign.slug, page.slug)


def undo(person, entry=None):
    return person.post("undo", person.seat.campaign.slug, (entry or last_entry()).pk)


def again(page):
    return Page.objects.get(pk=page.pk)


def happen(person, *events, secret=False):
    def apply(action):
        action.secret = secret
        action.log(*events)

    door.perform(person.seat, apply)


def end_session(table):
    reply = table.gm.post("end-session", table.slug)
    recap = Page.objects.latest("pk")
    assert reply.headers["HX-Redirect"] == recap.get_absolute_url()
    return recap
