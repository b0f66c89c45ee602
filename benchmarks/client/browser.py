"""HTTP as a browser speaks it: one connection kept alive, cookies and gzip."""

import asyncio
import gzip
from collections.abc import Mapping
from contextlib import suppress
from time import perf_counter
from urllib.parse import urlencode

from httptools import HttpResponseParser

from benchmarks.failure import Failure

# As long as a page waits.
PATIENCE = 30


class Response:
    """One HTTP response, filled in by the parser, which calls the `on_` methods."""

    def __init__(self) -> None:
        self.headers: list[tuple[str, str]] = []
        self.body = b""
        self.status = 0
        self.arrived = 0.0

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers.append((name.decode().lower(), value.decode()))

    def on_body(self, body: bytes) -> None:
        self.body += body

    def on_message_complete(self) -> None:
        self.arrived = perf_counter()

    @property
    def text(self) -> str:
        zipped = ("content-encoding", "gzip") in self.headers
        return (gzip.decompress(self.body) if zipped else self.body).decode()


class Browser:
    def __init__(self, port: int, cookies: Mapping[str, str] = {}) -> None:
        self.port = port
        self.host = f"127.0.0.1:{port}"
        self.origin = f"http://{self.host}"
        self._cookies = dict(cookies)
        self._line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    @property
    def cookie(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self._cookies.items())

    async def get(self, path: str) -> Response:
        return await self._request("GET", path, {}, "")

    async def post(self, path: str, form: dict[str, str], headers: dict[str, str]) -> Response:
        body = urlencode(form)
        headers = headers | {
            "Origin": self.origin,
            "Content-Type": "application/x-www-form-urlencoded",
            "Content-Length": str(len(body)),
        }
        return await self._request("POST", path, headers, body)

    def close(self) -> None:
        if self._line:
            self._line[1].close()
            self._line = None

    async def _request(
        self, method: str, path: str, headers: dict[str, str], body: str
    ) -> Response:
        usual = {"Host": self.host, "Accept-Encoding": "gzip, deflate", "Cookie": self.cookie}
        lines = (f"{name}: {value}\r\n" for name, value in (usual | headers).items())
        request = f"{method} {path} HTTP/1.1\r\n{''.join(lines)}\r\n{body}".encode()
        try:
            async with asyncio.timeout(PATIENCE):
                response = await self._send(request)
        except OSError as error:
            self.close()
            raise Failure(f"{method} {path} was not answered: {error!r}") from error
        if response.status != 200:
            said = " ".join(response.text.split())[:300]
            raise Failure(f"{method} {path} was answered with {response.status}: {said}")
        for name, value in response.headers:
            if name == "set-cookie":
                cookie, _, contents = value.partition(";")[0].partition("=")
                self._cookies[cookie] = contents
        return response

    async def _send(self, request: bytes) -> Response:
        # A server closes a connection that has been idle, and a browser then opens another.
        if self._line and not (self._line[0].at_eof() or self._line[1].is_closing()):
            with suppress(ConnectionError):
                return await _exchange(request, *self._line)
        self.close()
        self._line = await asyncio.open_connection("127.0.0.1", self.port)
        return await _exchange(request, *self._line)


async def _exchange(
    request: bytes, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> Response:
    writer.write(request)
    response = Response()
    parser = HttpResponseParser(response)
    while not response.arrived:
        data = await reader.read(2**16)
        if not data:
            raise ConnectionResetError
        parser.feed_data(data)
    response.status = parser.get_status_code()
    return response
