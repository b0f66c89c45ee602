"""The memory and processor time of a server, and the client's own."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from time import perf_counter, process_time

import psutil

from benchmarks.hosting.processes import Server

LOOK_EVERY = 0.2


@dataclass
class Usage:
    """Processor time is in cores: 1 is one core kept busy."""

    peak_memory: int = 0
    server_cores: float = 0
    client_cores: float = 0


@asynccontextmanager
async def metered(server: Server) -> AsyncIterator[Usage]:
    """Measure all of the server's processes. The figures are ready when the block ends."""
    parent = psutil.Process(server.pid)
    family, usage = [parent, *parent.children(recursive=True)], Usage()

    def worked() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in family if process.is_running())

    async def watch_memory() -> None:
        while True:
            held = sum(process.memory_info().rss for process in family if process.is_running())
            usage.peak_memory = max(usage.peak_memory, held)
            await asyncio.sleep(LOOK_EVERY)

    watcher = asyncio.create_task(watch_memory())
    began, server_before, client_before = perf_counter(), worked(), process_time()
    try:
        yield usage
    finally:
        watcher.cancel()
    elapsed = perf_counter() - began
    usage.server_cores = (worked() - server_before) / elapsed
    usage.client_cores = (process_time() - client_before) / elapsed
