"""One process's web server."""

import gc
from types import FrameType
from typing import Any

import uvicorn
from django.conf import settings
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from wainscot.serving import stopping


class Sockets(WebSocketsSansIOProtocol):
    """Each message is compressed by itself, and quickly: a compressor for each socket is 50 kB."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [
            ServerPerMessageDeflateFactory(
                server_no_context_takeover=True,
                client_no_context_takeover=True,
                compress_settings={"level": 2},
            )
        ]


class Server(uvicorn.Server):
    def __init__(self) -> None:
        config = uvicorn.Config(
            "wainscot.asgi:application",
            lifespan="off",
            log_config=None,
            # A path can be a private link.
            access_log=False,
            forwarded_allow_ips=settings.WAINSCOT_PROXIES,
            ws=Sockets,
            # Pages only listen.
            ws_max_size=1024,
        )
        config.load()
        # What is loaded by now stays for good, and a table's memory for minutes. Every table
        # waits while those are swept, so sweep less often than Python would. Not much less: a
        # replaced household is a cycle, and only a full sweep frees it.
        gc.freeze()
        gc.set_threshold(10_000, 10, 5)
        super().__init__(config)

    def stop(self) -> None:
        """Uvicorn's own time limit would log a traceback for each request, then wait for it."""
        stopping.end_in(stopping.GRACE_SECONDS)
        self.should_exit = True

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.stop()
