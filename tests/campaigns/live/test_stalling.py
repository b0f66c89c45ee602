"""Pages that go quiet. The socket is called as uvicorn would call it, with less patience."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from campaigns.live import crowding, socket
from campaigns.live.hub import hub
from tests.support.live import PATIENCE, cookie_of

QUERY = b"regions=title&since=0"


async def never_read():
    await asyncio.Future()


async def closed_by_uvicorn():
    raise RuntimeError


@pytest.mark.parametrize(
    ("query", "on_a_push", "said"),
    [
        (QUERY, never_read, ["websocket.accept", "websocket.send"]),
        (QUERY, closed_by_uvicorn, ["websocket.accept", "websocket.send"]),
        (b"", None, ["websocket.accept"]),
    ],
)
def test_a_stalled_page_gives_up_its_place_though_it_never_disconnects(
    transactional_db, table, monkeypatch, query, on_a_push, said
):
    monkeypatch.setattr(socket, "PATIENCE_SECONDS", 0.05)
    cookie = cookie_of(table.gm)["Cookie"].encode()
    headers = [(b"host", b"here"), (b"origin", b"http://here"), (b"cookie", cookie)]
    scope = {"type": "websocket", "path": f"/c/{table.slug}/socket", "headers": headers}
    heard = []

    async def send(message):
        heard.append(message["type"])
        if message["type"] == "websocket.send":
            await on_a_push()

    async def play():
        (said_by_page := asyncio.Queue()).put_nowait({"type": "websocket.connect"})
        async with asyncio.timeout(PATIENCE):
            await socket.application({**scope, "query_string": query}, said_by_page.get, send)
            while hub.watched():
                await asyncio.sleep(0.01)

    # On a thread, since the browser tests may have left an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, play()).result()

    assert heard == said
    assert not crowding._open
