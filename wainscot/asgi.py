"""The application: pages on threads, and sockets on the event loop."""

import gc
import os
from typing import Any

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter
from django.core.wsgi import get_wsgi_application
from django.utils.module_loading import import_string

from campaigns import addresses
from wainscot.buffering import Buffered

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wainscot.settings")

_django: Any = get_wsgi_application()
# By name, because these import models, which exist only once Django is set up.
_after_the_reply = import_string("campaigns.live.relay.after_the_reply")
_sockets = import_string("campaigns.live.socket.application")
_longest_body = import_string("wainscot.middleware.sizes.longest_body")
import_string("campaigns.live.hub.hub").start()
# `serve --lan` leaves this in the environment, where its workers find it too.
addresses.lan.url = os.environ.get("WAINSCOT_LAN_URL", "")
# Two pools, so that writers waiting for the lock can never take every reader's thread.
_readers = WSGIMiddleware(_django, workers=10)
_writers = WSGIMiddleware(_django, workers=8)


async def _http(scope: Any, receive: Any, send: Any) -> None:
    pool = _readers if scope["method"] in ("GET", "HEAD") else _writers
    with _after_the_reply():
        await pool(scope, receive, send)


application = ProtocolTypeRouter({"http": Buffered(_http, _longest_body), "websocket": _sockets})

# Garbage collection stops every thread. So exempt what is loaded by now, which is never freed, and
# collect less often than Python would. Not much less: rows refer to one another in cycles, which
# only a collection frees.
gc.freeze()
gc.set_threshold(10_000, 10, 5)
