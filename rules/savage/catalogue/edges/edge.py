from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.savage.catalogue.features import Feature
from rules.savage.traits import Rank, Trait


@dataclass(frozen=True)
class Choice:
    """A requirement that any `number` of these traits meets."""

    traits: tuple[Trait, ...]
    die: int
    number: int = 1


@dataclass(frozen=True, kw_only=True)
class Edge(Feature):
    rank: Rank = Rank.NOVICE
    needs: Mapping[Trait, int] = field(default_factory=dict)
    choice: Choice | None = None
    after: tuple[str, ...] = ()
    # The Edge that this one needs, and whose numbers it replaces.
    improves: str = ""
    # After creation, it takes the GM's approval.
    background: bool = False

    @property
    def earlier(self) -> tuple[str, ...]:
        return (*self.after, self.improves) if self.improves else self.after
