"""Playing cards, numbered from the two of clubs up to the Jokers, so the higher acts first.

A deck is never put in order. Each card is picked by chance from those that are left at the moment
that it is dealt, so there is no next card for anyone to find out.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from rules.dice import Dice
from rules.documents import between
from rules.outcomes import Refusal

SUITS = ("clubs", "diamonds", "hearts", "spades")
RANKS = (*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace")
FIRST_JOKER = len(SUITS) * len(RANKS)
LOWEST_SIX = len(SUITS) * RANKS.index("6")
CARDS = range(FIRST_JOKER + 2)

Card = Annotated[int, between(CARDS[0], CARDS[-1])]


@dataclass(frozen=True)
class Face:
    name: str
    corner: str
    suit: str


def is_joker(card: int | None) -> bool:
    return card is not None and card >= FIRST_JOKER


def face(card: int) -> Face:
    if is_joker(card):
        return Face("Black Joker" if card == FIRST_JOKER else "Red Joker", "Joker", "joker")
    rank, suit = RANKS[card // len(SUITS)], SUITS[card % len(SUITS)]
    return Face(f"{rank} of {suit}", rank if rank.isdigit() else rank[0], suit)


class Dealer:
    """Deals one round. If the deck runs out, the discards of earlier rounds go back in."""

    def __init__(self, discards: Iterable[int], dice: Dice) -> None:
        self._discards = list(discards)
        self._drawn: list[int] = []
        self._dice = dice

    @property
    def gone(self) -> tuple[int, ...]:
        return tuple(sorted({*self._discards, *self._drawn}))

    def draw(self, purpose: str) -> int:
        if len(self.gone) == len(CARDS):
            self._discards.clear()
        gone = self.gone
        left = [card for card in CARDS if card not in gone]
        if not left:
            raise Refusal("One deck is not enough for so many.")
        self._drawn.append(left[self._dice.one(len(left), purpose) - 1])
        return self._drawn[-1]
