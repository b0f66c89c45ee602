"""How large a request may be."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _

from campaigns.replies import error_reply
from sheets.files.campaigns.importing import MOST_UPLOADED
from sheets.files.characters import MOST_BYTES
from sheets.files.json_text import MEGABYTE
from sheets.portraits import MOST_MEGABYTES
from wainscot.middleware import Handler

# By the name of the route.
LARGEST_FILES = {
    "import-campaign": MOST_UPLOADED,
    "import": MOST_BYTES,
    "upload-picture": MOST_MEGABYTES * MEGABYTE,
}
# An action is smaller than this, and so is what a form sends along with a file.
SMALL = 64 * 1024


def size_limits(get_response: Handler) -> Handler:
    """Refuse a request whose stated length is too large, before the CSRF check reads the body."""

    def handle(request: HttpRequest) -> HttpResponse:
        length, path = request.META.get("CONTENT_LENGTH") or "", request.path_info
        if str(length).isdecimal() and is_too_large(int(length), path):
            message = _("That is too large to send: the limit here is %(limit)s MB.")
            limit = f"{largest_at(path) / MEGABYTE:.3g}"
            return error_reply(request, 413, _("Too much to carry"), message % {"limit": limit})
        return get_response(request)

    return handle


def largest_at(path: str) -> int:
    """The size limit of the route at this path, in bytes."""
    try:
        name = resolve(path).url_name
    except Resolver404:
        name = None
    return LARGEST_FILES.get(name or "", settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def longest_body(path: str) -> int:
    """How much of a body the server reads: the route's limit, and room for the rest of a form."""
    return largest_at(path) + SMALL


def is_too_large(size: int, path: str) -> bool:
    return size > SMALL and size > longest_body(path)
