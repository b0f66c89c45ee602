"""Making a mouse: first all the dice, then the player's choices."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.dice import Dice
from rules.mausritter.backgrounds import BACKGROUNDS, Background, Companion
from rules.mausritter.cards import Face
from rules.mausritter.catalogue import AMMUNITION_FOR, CATALOGUE
from rules.mausritter.hiring import FollowerRolled, hireling, roll_hireling
from rules.mausritter.inventory import Inventory
from rules.mausritter.kit import pack_kit
from rules.mausritter.mouse import Mouse
from rules.mausritter.scores import ATTRIBUTES, Score, Stat
from rules.outcomes import Event, Outcome

ONE_EXTRA_UP_TO = 9
BOTH_EXTRAS_UP_TO = 7


@dataclass(frozen=True)
class Rolls:
    attributes: Mapping[Stat, tuple[int, ...]]
    hp: int
    pips: int
    second: tuple[int, int] | None
    companions: Mapping[Companion, Mapping[Stat, tuple[int, ...]]]

    @property
    def background(self) -> Background:
        return BACKGROUNDS[self.hp, self.pips]

    @property
    def extras(self) -> tuple[Face | Companion, ...]:
        """What a weak mouse may take from a second background."""
        return BACKGROUNDS[self.second].gifts if self.second else ()

    @property
    def takes_both(self) -> bool:
        return _highest(self.attributes) <= BOTH_EXTRAS_UP_TO


@dataclass(frozen=True)
class Choices:
    name: str
    weapon: str
    swap: tuple[Stat, Stat] | None = None
    extra: int = 0


@dataclass(frozen=True)
class Recruit:
    mouse: Mouse
    followers: tuple[tuple[Companion, Mouse], ...]


def best_two(faces: tuple[int, ...]) -> int:
    return sum(faces) - min(faces)


def roll_mouse(dice: Dice) -> Rolls:
    attributes = {stat: dice.roll(3, 6, stat.name) for stat in ATTRIBUTES}
    hp, pips = dice.one(6, "HP"), dice.one(6, "Pips")
    gifts, second = list(BACKGROUNDS[hp, pips].gifts), None
    if _highest(attributes) <= ONE_EXTRA_UP_TO:
        row, column = dice.roll(2, 6, "A second background")
        second = (row, column)
        gifts += BACKGROUNDS[second].gifts
    companions = {
        gift: roll_hireling(gift.name, dice)
        for gift in dict.fromkeys(gifts)
        if isinstance(gift, Companion)
    }
    return Rolls(attributes, hp, pips, second, companions)


@dataclass(frozen=True)
class AttributeRoll:
    score: int
    stat: Stat
    faces: tuple[int, ...]


@dataclass(frozen=True)
class MouseRolled(Event):
    kind = "mouse_rolled"

    who: str
    background: str
    attributes: list[AttributeRoll]
    hp: int
    pips: int
    second: tuple[int, int] | None


def make_mouse(rolls: Rolls, choices: Choices) -> Outcome[Recruit]:
    thrown = dict(rolls.attributes)
    if choices.swap:
        one, other = choices.swap
        thrown[one], thrown[other] = thrown[other], thrown[one]
    scores = {stat: Score.full(best_two(faces)) for stat, faces in thrown.items()}
    extras = rolls.extras if rolls.takes_both else rolls.extras[choices.extra :][:1]
    gifts = (*rolls.background.gifts, *extras)
    keys = [choices.weapon, AMMUNITION_FOR.get(choices.weapon), "torches", "rations"]
    kit = [CATALOGUE[key] for key in keys if key] + [g for g in gifts if isinstance(g, Face)]
    mouse = Mouse(
        pack_kit(Inventory(choices.name, pips=rolls.pips), kit),
        {**scores, Stat.HP: Score.full(rolls.hp)},
    )
    companions = [gift for gift in gifts if isinstance(gift, Companion)]
    events = [
        MouseRolled(
            who=choices.name,
            background=rolls.background.name,
            attributes=[
                AttributeRoll(best_two(faces), stat, faces) for stat, faces in thrown.items()
            ],
            hp=rolls.hp,
            pips=rolls.pips,
            second=rolls.second,
        ),
        *(FollowerRolled(role=c.name, rolls=list(rolls.companions[c].items())) for c in companions),
    ]
    followers = tuple((c, hireling(c.name, rolls.companions[c])) for c in companions)
    return Recruit(mouse, followers), events


def _highest(attributes: Mapping[Stat, tuple[int, ...]]) -> int:
    return max(best_two(faces) for faces in attributes.values())
