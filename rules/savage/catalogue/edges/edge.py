"""An Edge, with its requirements."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.savage.catalogue.qualities import Quality
from rules.savage.traits import Rank, Trait


@dataclass(frozen=True)
class Choice:
    """A requirement that any `number` of these traits meets."""

    traits: tuple[Trait, ...]
    die: int
    number: int = 1


@dataclass(frozen=True, kw_only=True)
class Edge(Quality):
    rank: Rank = Rank.NOVICE
    needs: Mapping[Trait, int] = field(default_factory=dict)
    choice: Choice | None = None
    # The keys of other Edges that it needs.
    after: tuple[str, ...] = ()
    # The Edge that this one needs, and whose numbers it replaces.
    improves: str = ""
    # After creation, it takes the GM's approval.
    background: bool = False

    @property
    def required_edges(self) -> tuple[str, ...]:
        return (*self.after, self.improves) if self.improves else self.after
