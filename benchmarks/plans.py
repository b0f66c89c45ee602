"""What is asked of the seeding process, and what it hands back."""

from dataclasses import dataclass

from pydantic import TypeAdapter

# Making the demo and filling it out already write nearly this many entries.
SHORTEST_LOG = 100


@dataclass(frozen=True)
class Size:
    entries: int = 1000
    pages: int = 20
    hexes: int = 50

    def times(self, factor: int) -> "Size":
        return Size(self.entries * factor, self.pages * factor, self.hexes * factor)

    def __str__(self) -> str:
        return f"{self.entries:,} log entries, {self.pages} journal pages and {self.hexes} hexes"


@dataclass(frozen=True)
class Order:
    """What to seed: how many tables in all, and how many moves to plan for each."""

    size: Size
    tables: int
    moves: int


@dataclass(frozen=True)
class Visit:
    """A browser with a seat, and the page that it keeps open."""

    cookies: dict[str, str]
    path: str


@dataclass(frozen=True)
class Move:
    """A card move, which is legal once the same player's earlier moves have been made."""

    player: int
    path: str
    form: dict[str, str]
    card: int
    lands_at: str


@dataclass(frozen=True)
class Plan:
    gm: Visit
    players: list[Visit]
    moves: list[Move]


ORDER = TypeAdapter(Order)
PLANS = TypeAdapter(list[Plan])
