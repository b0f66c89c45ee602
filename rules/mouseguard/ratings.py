"""An ability or a skill as it stands on a sheet."""

from dataclasses import dataclass
from typing import Annotated

from rules.documents import between

TOP_RATING = 10
TOP_NATURE = 7
# The rating at which a skill is learnt.
FIRST_RATING = 2

Count = Annotated[int, between(0, TOP_RATING)]


@dataclass(frozen=True)
class Rating:
    """A skill at 0 is still being learnt, and its passes and fails are its tries."""

    value: Count = 0
    passes: Count = 0
    fails: Count = 0

    @property
    def passes_needed(self) -> int:
        return max(self.value, 1)

    @property
    def fails_needed(self) -> int:
        return max(self.value - 1, 0)

    @property
    def tries(self) -> int:
        return self.passes + self.fails
