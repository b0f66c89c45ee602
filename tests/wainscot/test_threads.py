import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from wainscot.threads import OnThreads

SCOPE = {"method": "POST", "path": "/", "query_string": b"", "http_version": "1.1"}


def test_a_request_is_answered_whole_on_another_thread_and_its_response_closed():
    closed, sent = [], []
    pieces = [{"body": b"pi", "more_body": True}, {"body": b"ps", "more_body": False}]

    class Response(list):
        def close(self):
            closed.append(threading.current_thread().name)

    def handler(environ, start_response):
        start_response("422 Refused", [("Set-Cookie", " a=1"), ("Set-Cookie", " b=2")])
        return Response([b"no ", environ["wsgi.input"].read()])

    async def receive():
        return pieces.pop(0)

    async def send(message):
        sent.append(message)

    # On a thread, since the browser tests may have left an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, OnThreads(handler, 1)(SCOPE, receive, send)).result()

    start, body = sent
    assert start["status"] == 422
    assert start["headers"] == [(b"set-cookie", b"a=1"), (b"set-cookie", b"b=2")]
    assert body["body"] == b"no pips"
    assert closed == ["request_0"]
