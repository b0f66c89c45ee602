from dataclasses import dataclass
from pathlib import Path

from benchmarks.plans import Size


@dataclass(frozen=True)
class Options:
    postgres: str = ""
    workers: int = 1
    profile: Path | None = None
    entries: int = Size.entries
    rounds: int = 10
    tables: int = 200
    period: float = 5
    seconds: float = 60

    @property
    def size(self) -> Size:
        return Size(entries=self.entries)
