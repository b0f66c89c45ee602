"""The table's fight. Nothing in it is secret."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.documents import Format, Who, at_most, between
from rules.outcomes import Event, Outcome, Refusal
from rules.savage import harm
from rules.savage.fights.animal import LAST_NUMBER, MOST_MICE, Animal
from rules.savage.fights.deck import CARDS, Card

MOST_ANIMALS = 20
LAST_ROUND = 999


@dataclass(frozen=True)
class Hand:
    """The card of a mouse, or else of an animal."""

    card: Card
    mouse: Who | None = None
    animal: Annotated[int, between(1, LAST_NUMBER)] | None = None


@dataclass(frozen=True)
class Fight:
    round: Annotated[int, between(0, LAST_ROUND)] = 0
    animals: Annotated[tuple[Animal, ...], at_most(MOST_ANIMALS)] = ()
    # The last number given. None is used twice, so a blow never lands on the wrong animal.
    numbered: Annotated[int, between(0, LAST_NUMBER)] = 0
    hands: Annotated[tuple[Hand, ...], at_most(MOST_MICE + MOST_ANIMALS)] = ()
    # Whoever holds this card or a higher one has acted.
    acted: Card | None = None
    # The cards dealt since the deck was last shuffled.
    gone: Annotated[tuple[Card, ...], at_most(len(CARDS))] = ()

    def __post_init__(self) -> None:
        numbers = [animal.number for animal in self.animals]
        if len(set(numbers)) < len(numbers) or max(numbers, default=0) > self.numbered:
            raise ValueError("its animals are misnumbered")

    @property
    def cards_left(self) -> int:
        return len(CARDS) - len(set(self.gone))

    @property
    def is_on(self) -> bool:
        return bool(self.round or self.animals)

    @property
    def standing(self) -> list[Animal]:
        return [each for each in self.animals if not each.out]

    def find(self, number: int | None) -> Animal | None:
        return next((each for each in self.animals if each.number == number), None)

    def animal(self, number: int) -> Animal:
        if (found := self.find(number)) is None:
            raise Refusal("That animal has gone.")
        return found

    def card_of(self, animal: Animal) -> int | None:
        return next((hand.card for hand in self.hands if hand.animal == animal.number), None)

    def with_animal(self, animal: Animal) -> "Fight":
        animals = tuple(animal if each.number == animal.number else each for each in self.animals)
        return replace(self, animals=animals)


FIGHT = Format(Fight)


@dataclass(frozen=True)
class AnimalsAdded(Event):
    kind = "animals_added"
    reveals = True

    name: str
    count: int
    size: int


def add(fight: Fight, animal: Animal, count: int = 1) -> Outcome[Fight]:
    if len(fight.animals) + count > MOST_ANIMALS or fight.numbered + count > LAST_NUMBER:
        raise Refusal(f"A fight holds at most {MOST_ANIMALS} animals.", about="count")
    animals = list(fight.animals)
    for number in range(fight.numbered + 1, fight.numbered + count + 1):
        name = _free_name(animal.name, [each.name for each in animals], alone=count == 1)
        animals.append(replace(animal, name=name, number=number))
    added = AnimalsAdded(name=animal.name, count=count, size=animal.size)
    return replace(fight, animals=tuple(animals), numbered=fight.numbered + count), [added]


@dataclass(frozen=True)
class AnimalEdited(Event):
    kind = "animal_edited"

    name: str


def correct(fight: Fight, after: Animal) -> Outcome[Fight]:
    before = fight.animal(after.number)
    events = harm.changed(after.name, before.harm, after.harm)
    if replace(after, harm=before.harm) != before:
        events.append(AnimalEdited(name=after.name))
    # Once its harm has been set by hand, the latest hit can no longer be soaked.
    blow = before.blow if after.harm == before.harm else None
    return fight.with_animal(replace(after, blow=blow)), events


@dataclass(frozen=True)
class AnimalRemoved(Event):
    kind = "animal_removed"

    name: str


def remove(fight: Fight, number: int) -> Outcome[Fight]:
    gone = fight.animal(number)
    animals = tuple(each for each in fight.animals if each is not gone)
    hands = tuple(hand for hand in fight.hands if hand.animal != number)
    return replace(fight, animals=animals, hands=hands), [AnimalRemoved(name=gone.name)]


@dataclass(frozen=True)
class FightEnded(Event):
    kind = "fight_ended"

    rounds: int


def end(fight: Fight) -> Outcome[Fight]:
    if not fight.is_on:
        raise Refusal("There is no fight.")
    return Fight(numbered=fight.numbered % LAST_NUMBER), [FightEnded(rounds=fight.round)]


def _free_name(name: str, taken: list[str], *, alone: bool) -> str:
    names = [name] * alone + [f"{name[:70]} {n}" for n in range(1 + alone, MOST_ANIMALS + 3)]
    return next(each for each in names if each not in taken)
