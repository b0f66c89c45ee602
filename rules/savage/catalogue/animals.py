"""The animals of the Territories. Only their Size and Strength are given: the GM sets the rest."""

from dataclasses import dataclass

from rules.savage.traits import Die


@dataclass(frozen=True)
class Kind:
    name: str
    size: int
    # The least that is added to a d12 of Strength. The most is one higher.
    might: int

    @property
    def strength(self) -> Die:
        if self.might:
            return 12
        return 6 if self.size >= 0 else 4


# An animal with no Strength of its own takes the least of those of its Size.
_BY_SIZE_AND_MIGHT = {
    (-2, 0): "Insect, Baby snake, Tadpole",
    (-1, 0): "Young mouse, Small snake, Small fish",
    (0, 0): "Mouse, Chipmunk, Young weasel",
    (1, 0): "Large mouse, Bat, Rat, Bullfrog, Giant spider, Mole, Crow",
    (2, 1): "Weasel, Rabbit, Squirrel, Snake, Mink, Ferret, Hedgehog, Raven",
    (2, 3): "Hare",
    (3, 3): "Skunk, Porcupine, Owl, Hawk, Beaver, Peacock",
    (3, 5): "Fox, Badger, Raccoon, Marten, Sable",
    (4, 7): "Otter, Wolverine, Stork, Swan, Wild pig",
    (5, 9): "Coyote, Mountain lion",
    (6, 11): "Wolf",
    (6, 13): "Deer",
    (7, 13): "Stag, Elk, Black bear",
    (8, 15): "Grizzly bear",
    (9, 15): "Moose",
}

KINDS = {
    name.lower().replace(" ", "-"): Kind(name, size, might)
    for (size, might), names in _BY_SIZE_AND_MIGHT.items()
    for name in names.split(", ")
}
