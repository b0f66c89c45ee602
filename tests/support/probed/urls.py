from django.http import HttpResponse
from django.urls import include, path

from wainscot.urls import handler400, handler403, handler404, handler500  # noqa: F401


def broken(request, token):
    raise LookupError(token, request)


urlpatterns = [
    path("address/", lambda request: HttpResponse(request.META["REMOTE_ADDR"])),
    path("join/<token>/broken/", broken),
    path("seat/<token>/broken/", broken),
    path("", include("wainscot.urls")),
]
