"""Uvicorn, and the port that it serves."""

import errno
import logging
import multiprocessing
import signal
import socket
import sys

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from uvicorn.supervisors import Multiprocess

# How long requests in flight have to finish when the server is stopped.
GRACE_SECONDS = 1
# How long a client may leave what it is sent unread, before Linux cuts it off.
UNREAD_SECONDS = 60


def listen(host: str, port: int) -> socket.socket:
    """Bind the port, before the database is touched. Visitors queue until the server is ready."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, TypeError) as error:
        taken = getattr(error, "errno", None) == errno.EADDRINUSE
        message = (
            f"Port {port} is taken by another program. Choose another with --port."
            if taken
            else f"Cannot listen on {host}, port {port}: {error}\nCheck --host and --port."
        )
        raise CommandError(message) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Uvicorn closes a connection only once its buffer is read, which may be never.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000)
    return listener


def run(listener: socket.socket, workers: int) -> None:
    """Serve until a signal comes. The workers have ended by the time that this returns."""
    config = uvicorn.Config(
        "wainscot.asgi:application",
        workers=workers,
        lifespan="off",
        # The usual parser is quicker, but takes headers without end: 20 MB of them cost 400 MB.
        http="h11",
        h11_max_incomplete_event_size=64 * 1024,
        log_config=None,
        # A path can be a private link, which must not be logged.
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.WAINSCOT_PROXIES,
        # A page sends only the names of the regions that it shows.
        ws_max_size=4096,
        timeout_graceful_shutdown=GRACE_SECONDS,
        # A worker that is busy, on a small machine, must not be taken for a dead one.
        timeout_worker_healthcheck=20,
        callback_notify=_exit_with_parent if workers > 1 else None,
        timeout_notify=0,
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        _report_dead_workers()
        Multiprocess(config, [listener]).run()


async def _exit_with_parent() -> None:
    """Stop this worker if its parent is dead. It would outlive a `kill -9`, and keep the port."""
    parent = multiprocessing.parent_process()
    if parent and not parent.is_alive():
        signal.raise_signal(signal.SIGTERM)


def _report_dead_workers() -> None:
    """Log a worker's death, which uvicorn mentions only at INFO, among its routine notices."""
    log = logging.getLogger("uvicorn.error")
    log.setLevel(logging.INFO)
    log.addFilter(lambda record: record.levelno > logging.INFO or "died" in record.getMessage())
