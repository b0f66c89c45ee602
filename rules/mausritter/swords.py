"""Magic swords: their classes, powers and curses. The keys are stored, so they are permanent."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules.dice import Dice
from rules.documents import one_of
from rules.mausritter.cards import Card, Face
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.inventory import Inventory


@dataclass(frozen=True)
class Power:
    name: str
    effect: str
    # Whether it acts on critical damage, or else for as long as the sword is wielded.
    on_critical: bool = False


@dataclass(frozen=True)
class Curse:
    effect: str
    lifted_by: str


CLASSES = {"medium": CATALOGUE["sword"], "light": CATALOGUE["dagger"], "heavy": CATALOGUE["spear"]}

POWERS = {
    "wrought-iron": Power("Wrought iron", "Your saves against critical damage have Advantage."),
    "fae": Power("Fae blade", "You can pass for any creature of a mouse’s size."),
    "rusty-nail": Power("Rusty nail", "The foe is Frightened.", True),
    "snake-fang": Power("Snake fang", "The foe also loses d6 DEX.", True),
    "toy-sabre": Power("Toy soldier’s sabre", "A warband that you lead has 1 more Armour."),
    "glass": Power("Water-worn glass", "One breath lasts you a Turn under water."),
    "wolf-tooth": Power("Wolf tooth", "The attack that you make next is enhanced.", True),
    "silver-needle": Power(
        "Silver sewing needle", "One of your items, not a spell, loses all its marks.", True
    ),
    "rose-stem": Power("Thorny rose stem", "One of your conditions clears.", True),
    "shadow": Power("Congealed shadow", "Nobody can see you while you do not stir."),
}

CURSES = {
    "frailty": Curse(
        "Your saves against critical damage have Disadvantage.",
        "Give something up for another’s sake when a life hangs on it.",
    ),
    "weariness": Curse(
        "Whenever you become Exhausted, you do so twice.",
        "Live a poor farmer’s life for a season, and let the farmer live yours.",
    ),
    "fury": Curse(
        "If you are threatened you attack, unless you pass a WIL save.",
        "End a deadly feud for good.",
    ),
    "ill-favour": Curse(
        "Those you meet roll their reaction at -1.",
        "Truly part with all that you have.",
    ),
    "dread": Curse(
        "The sight of a friend being hurt makes you Frightened.",
        "Do what a dying mouse asked.",
    ),
    "drain": Curse(
        "Any spell cast near you marks a dot for every die.",
        "Break whatever gives an owl sorcerer its power.",
    ),
}

PowerKey = Annotated[str, one_of(*POWERS)]
CurseKey = Annotated[str, one_of(*CURSES)]


def forge(
    dice: Dice, *, weight: str | None = None, power: str | None = None, curse: str | None = None
) -> Face:
    """Make a magic sword, rolling each part that is None. A `curse` of "" means no curse."""
    if weight is None:
        weight = {5: "light", 6: "heavy"}.get(dice.one(6, "The sword’s class"), "medium")
    if power is None:
        power = list(POWERS)[dice.one(10, "The sword’s power") - 1]
    if curse is None:
        cursed = dice.one(6, "Cursed, on a 1") == 1
        curse = list(CURSES)[dice.one(6, "The curse") - 1] if cursed else ""
    return replace(
        CLASSES[weight],
        key="magic-sword",
        name=POWERS[power].name,
        drawing="magic-sword",
        value=None,
        silvered=power == "silver-needle",
        power=power,
        curse=curse,
    )


def live_power(inventory: Inventory, card: Card) -> Power | None:
    """A sword has its power while it is wielded and not cursed."""
    return POWERS.get(card.face.power) if inventory.works(card) and not card.face.curse else None


def wielded_sword(inventory: Inventory, power: str) -> Card | None:
    swords = (card for card in inventory.cards if card.face.power == power)
    return next((card for card in swords if live_power(inventory, card)), None)


def cursed_sword(inventory: Inventory, curse: str) -> Card | None:
    """The sword with this curse, if any. A curse works from any slot."""
    if not inventory.bears_curses:
        return None
    return next((card for card in inventory.cards if card.face.curse == curse), None)
