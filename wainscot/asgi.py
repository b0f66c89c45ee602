"""The application: pages on threads, and sockets on the event loop."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.wsgi import get_wsgi_application
from django.utils.module_loading import import_string

from wainscot.buffering import Buffered
from wainscot.threads import OnThreads

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wainscot.settings")

_django = get_wsgi_application()
# By name, because these import models, which exist only once Django is set up.
_after_the_reply = import_string("campaigns.live.relay.after_the_reply")
_sockets = import_string("campaigns.live.socket.application")
import_string("campaigns.live.hub.hub").start()
# Two pools, so that writers waiting for the lock can never take every reader's thread.
_readers = OnThreads(_django, 10)
_writers = OnThreads(_django, 8)


async def _http(scope: Any, receive: Any, send: Any) -> None:
    pool = _readers if scope["method"] in ("GET", "HEAD") else _writers
    with _after_the_reply():
        await pool(scope, receive, send)


application = ProtocolTypeRouter({"http": Buffered(_http), "websocket": _sockets})
