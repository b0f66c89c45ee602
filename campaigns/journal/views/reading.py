"""The contents, a page, a search and the deleted pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.journal.search import excerpt, search
from campaigns.journal.views.base import pages_of, seat_at_table
from campaigns.views.pages import table_page

QUERY_LENGTH = 100
MOST_HITS = 50


@require_safe
def contents(request: HttpRequest, slug: str) -> HttpResponse:
    seat, template = seat_at_table(request, slug), "campaigns/journal/contents.html"
    return table_page(request, seat, template, tab="journal", query_length=QUERY_LENGTH)


@require_safe
def open_page(request: HttpRequest, slug: str, page: str) -> HttpResponse:
    """A page that is secret, deleted or never was gets the same answer."""
    seat = seat_at_table(request, slug)
    if found := pages_of(seat).kept().filter(slug=page).first():
        return table_page(request, seat, "campaigns/journal/page.html", tab="journal", page=found)
    return redirect(reverse("journal", args=[slug], query={"gone": 1}))


@require_safe
def find(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_at_table(request, slug)
    query = request.GET.get("search", "").strip()[:QUERY_LENGTH]
    pages = search(pages_of(seat).kept(), query)
    hits = [(page, excerpt(page, query)) for page in pages[:MOST_HITS]]
    found = {"query": query, "hits": hits, "count": len(pages)}
    return render(request, "campaigns/journal/found.html", {"campaign": seat.campaign, **found})


@require_safe
def deleted(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_at_table(request, slug)
    gone = pages_of(seat).exclude(deleted_at=None).defer("text").order_by("-deleted_at")
    pages = [page for page in gone if page.days_left and page.may_be_deleted_by(seat)]
    context = {"campaign": seat.campaign, "pages": pages}
    return render(request, "campaigns/journal/dialogs/deleted.html", context)
