"""Running Django's WSGI handler on a pool of threads, which is quicker than its ASGI handler."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import copy_context
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ

from wainscot.buffering import Message, Receive, Send


class OnThreads:
    """For whole requests and replies, so it goes behind `Buffered`.

    That lets it cross to a thread and back just once. a2wsgi's own adapter streams, and crosses
    five times, each time waiting for the interpreter behind whoever else is busy.
    """

    def __init__(self, handler: Any, threads: int) -> None:
        self._handler = handler
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="request")

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        body: Any = BytesIO()
        while True:
            message = await receive()
            body.write(message["body"])
            if not message["more_body"]:
                break
        body.seek(0)
        start, reply = await asyncio.get_running_loop().run_in_executor(
            self._threads, copy_context().run, self._answer, build_environ(scope, body)
        )
        await send(start)
        await send({"type": "http.response.body", "body": reply})

    def _answer(self, environ: Any) -> tuple[Message, bytes]:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status.split()[0])
            start["headers"] = [
                (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
                for name, value in headers
            ]

        # Closing it tells Django that the request is over, which frees the database connection.
        with closing(self._handler(environ, start_response)) as response:
            return start, b"".join(response)
