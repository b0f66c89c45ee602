"""Pages go through Django's WSGI handler on threads, which is quicker than its ASGI handler."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter
from django.core.wsgi import get_wsgi_application
from django.utils.module_loading import import_string

from wainscot.buffering import Buffered

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wainscot.settings")

_django: Any = get_wsgi_application()
# Two pools, so that writers waiting for the lock can never take every reader's thread.
_readers = WSGIMiddleware(_django, workers=10)
_writers = WSGIMiddleware(_django, workers=8)


async def _http(scope: Any, receive: Any, send: Any) -> None:
    pool = _readers if scope["method"] in ("GET", "HEAD") else _writers
    await pool(scope, receive, send)


application = ProtocolTypeRouter(
    {"http": Buffered(_http), "websocket": import_string("campaigns.live.socket.application")}
)
