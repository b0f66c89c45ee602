"""A mouse's traits, and those that a recruit chooses from. In play a trait may have any name."""

from dataclasses import dataclass
from typing import Annotated

from rules.documents import Line, between

TOP_LEVEL = 3

# fmt: off
TRAITS = (
    "Alert", "Bigpaw", "Bitter", "Bodyguard", "Bold", "Brave", "Calm", "Clever", "Compassionate",
    "Cunning", "Curious", "Deep Ear", "Defender", "Determined", "Driven", "Early Riser",
    "Extrovert", "Fat", "Fearful", "Fearless", "Fiery", "Generous", "Graceful", "Guard’s Honor",
    "Hard Worker", "Independent", "Innocent", "Inquisitive", "Jaded", "Leader", "Longtail", "Lost",
    "Natural Bearings", "Nimble", "Nocturnal", "Oldfur", "Open-Minded", "Quick-Witted", "Quiet",
    "Rational", "Scarred", "Sharp-Eyed", "Sharptooth", "Short", "Skeptical", "Skinny",
    "Steady Paws", "Stoic", "Stubborn", "Suspicious", "Tall", "Thoughtful", "Tough",
    "Weather Sense", "Wise", "Wolf’s Snout", "Young",
)
# fmt: on


@dataclass(frozen=True)
class Trait:
    name: Line
    level: Annotated[int, between(1, TOP_LEVEL)] = 1
    # Its once-a-session use is spent: the die at level 1, or the reroll at level 3.
    spent: bool = False
    # Checks have bought it one more level until the session ends.
    charged: bool = False

    @property
    def strength(self) -> int:
        """Its level, with any that checks have bought for the session."""
        return min(self.level + self.charged, TOP_LEVEL)

    @property
    def gives_die(self) -> bool:
        return self.strength > 1 or not self.spent

    @property
    def gives_reroll(self) -> bool:
        return self.strength == TOP_LEVEL and not self.spent

    def refreshed(self) -> "Trait":
        """As it is when a session begins."""
        return Trait(self.name, self.level)
