"""One process's web server."""

import gc
from types import FrameType

import uvicorn
from django.conf import settings

from wainscot.serving import stopping


class Server(uvicorn.Server):
    def __init__(self) -> None:
        config = uvicorn.Config(
            "wainscot.asgi:application",
            lifespan="off",
            log_config=None,
            # A path can be a private link.
            access_log=False,
            forwarded_allow_ips=settings.WAINSCOT_PROXIES,
            # Pages only listen.
            ws_max_size=1024,
        )
        config.load()
        # What is loaded by now stays for good, and a table's memory for minutes. Sweeping through
        # both as often as Python would by default stalls every table for a tenth of a second.
        gc.freeze()
        gc.set_threshold(20_000, 20, 50)
        super().__init__(config)

    def stop(self) -> None:
        """Uvicorn's own time limit would log a traceback for each request, then wait for it."""
        stopping.end_in(stopping.GRACE_SECONDS)
        self.should_exit = True

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.stop()
