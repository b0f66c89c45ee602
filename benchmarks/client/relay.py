"""A relay on loopback that counts what a server sends through it, sockets and headers included."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress


class ByteCounter:
    def __init__(self, server_port: int) -> None:
        self._server_port = server_port
        self.port = 0
        self.sent_down = 0

    @asynccontextmanager
    async def relaying(self) -> AsyncIterator[None]:
        with closing(await asyncio.start_server(self._relay, "127.0.0.1", 0)) as listener:
            self.port = listener.sockets[0].getsockname()[1]
            yield

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        await asyncio.gather(
            self._pass_on(reader, to_server, counted=False),
            self._pass_on(from_server, writer, counted=True),
        )

    async def _pass_on(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, *, counted: bool
    ) -> None:
        with closing(writer), suppress(ConnectionError):
            while (data := await reader.read(2**16)) and not writer.is_closing():
                self.sent_down += len(data) if counted else 0
                writer.write(data)
