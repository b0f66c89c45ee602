"""Results, fit to paste."""


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def header(first: str, *figures: str) -> str:
    return f"\n{row(first, *figures)}\n|---|{'--:|' * len(figures)}"


def verdict(target: str, *, met: bool) -> str:
    return f"{target}: {'met' if met else '**MISSED**'}"
