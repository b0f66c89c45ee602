"""How large a request may be."""

from django.conf import settings
from django.urls import Resolver404, resolve

from exchange.archives.importing import MOST_UPLOADED
from exchange.characters.reading import MOST_BYTES
from exchange.files import MEGABYTE
from sheets.portraits import MOST_MEGABYTES

# By the name of the route.
LARGEST_FILES = {
    "import-campaign": MOST_UPLOADED,
    "import": MOST_BYTES,
    "upload-picture": MOST_MEGABYTES * MEGABYTE,
}
# An action is smaller than this, and so is what a form sends along with a file.
SMALL = 64 * 1024


def largest_at(path: str) -> int:
    try:
        name = resolve(path).url_name
    except Resolver404:
        name = None
    return LARGEST_FILES.get(name or "", settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def is_too_large(size: int, path: str) -> bool:
    return size > SMALL and size > largest_at(path) + SMALL
