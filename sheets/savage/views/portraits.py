from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rules.savage.background import Cloak, Fur
from sheets.savage.documents import NO_CLOAK


@require_safe
@cache_control(public=True, max_age=7 * 24 * 60 * 60)
def portrait(request: HttpRequest, fur: str, cloak: str) -> HttpResponse:
    if fur not in tuple(Fur) or cloak not in (*Cloak, NO_CLOAK):
        raise Http404
    return render(request, "savage/portrait.svg", {"fur": fur, "cloak": cloak}, "image/svg+xml")
