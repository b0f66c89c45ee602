"""Working out results and writing them as Markdown. Times are in seconds until they are shown."""

from collections.abc import Sequence
from math import ceil


def percentile(samples: Sequence[float], percent: int) -> float:
    """By nearest rank: the least sample that this share of them do not exceed."""
    return sorted(samples)[ceil(len(samples) * percent / 100) - 1]


def slowdown(before: float, after: float) -> float:
    """How much longer `after` is than `before`, in percent."""
    return (after - before) / before * 100


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.2f} ms" if seconds < 0.1 else f"{seconds * 1000:,.0f} ms"


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.0f} MB"


def kilobytes(size: int) -> str:
    return f"{size / 1e3:,.1f} kB"


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def header(first: str, *figures: str) -> str:
    return f"\n{row(first, *figures)}\n|---|{'--:|' * len(figures)}"


def verdict(target: str, *, met: bool) -> str:
    return f"{target}: {'met' if met else '**MISSED**'}"
