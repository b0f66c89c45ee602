"""Which dice an attack rolls for damage. There is no roll to hit."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.dice import Dice
from rules.mausritter.cards import Card, Kind
from rules.mausritter.catalogue import AMMUNITION_FOR, CATALOGUE
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Mouse
from rules.mausritter.slots import Place
from rules.mausritter.swords import PowerKey, live_power
from rules.outcomes import Event, Outcome, Refusal

_ONE_PAW_MELEE = (Kind.IMPROVISED, Kind.LIGHT_WEAPON, Kind.MEDIUM_WEAPON)


class Opening(StrEnum):
    """Whether circumstances replace the weapon's die."""

    PLAIN = "plain"
    IMPAIRED = "impaired"
    ENHANCED = "enhanced"


DIE_INSTEAD = {Opening.IMPAIRED: 4, Opening.ENHANCED: 12}


def weapons_with(inventory: Inventory, card: Card) -> list[Card]:
    """This weapon, or both if it is one of a pair: a light one beside a one-paw melee weapon."""
    held = {card.at: card for card in inventory.cards if card.face.damage and inventory.works(card)}
    main, off = held.get(Place.MAIN_PAW), held.get(Place.OFF_PAW)
    if main and off and main.face.kind in _ONE_PAW_MELEE and off.face.kind is Kind.LIGHT_WEAPON:
        return [main, off]
    return [card]


@dataclass(frozen=True)
class Attacked(Event):
    kind = "attacked"

    who: str
    cards: list[str]
    opening: Opening
    sides: list[int]
    faces: list[int]
    damage: int
    on_critical: list[PowerKey]


def attack(
    mouse: Mouse, card_id: int, dice: Dice, opening: Opening = Opening.PLAIN
) -> Outcome[Mouse]:
    """Roll the damage, and flag the cards used, for the usage roll after the fight."""
    mouse.check_able()
    inventory = mouse.inventory
    if not inventory.card(card_id).face.damage:
        raise Refusal(f"{inventory.card(card_id).name} is not a weapon.")
    weapons = weapons_with(inventory, inventory.working(card_id))
    used = [*weapons, *(ammunition_for(inventory, w) for w in weapons if w.face.is_ranged)]
    if opening in DIE_INSTEAD:
        throws = [(DIE_INSTEAD[opening], f"{opening} attack")]
    else:
        throws = [(inventory.damage_die(weapon), weapon.name) for weapon in weapons]
    faces = [dice.one(sides, f"{mouse.name}: {purpose}") for sides, purpose in throws]
    powers = [(weapon, live_power(inventory, weapon)) for weapon in weapons]
    attacked = Attacked(
        who=mouse.name,
        cards=[weapon.name for weapon in weapons],
        opening=opening,
        sides=[sides for sides, _ in throws],
        faces=faces,
        damage=max(faces),
        on_critical=[w.face.power for w, power in powers if power and power.on_critical],
    )
    for card in used:
        inventory = inventory.with_card(replace(card, used=card.face.dots > 0))
    return mouse.carrying(inventory), [attacked]


def ammunition_for(inventory: Inventory, weapon: Card) -> Card:
    """A sling takes no arrows, nor a bow stones. Anything custom goes with anything."""
    needed = AMMUNITION_FOR.get(weapon.face.key)
    ready = [
        card
        for card in inventory.cards
        if card.face.kind is Kind.AMMUNITION and inventory.works(card)
        if not needed or card.face.key == needed or card.face.key not in CATALOGUE
    ]
    if not ready:
        name = CATALOGUE[needed].name.lower() if needed else "ammunition"
        raise Refusal(f"{weapon.name} needs {name} in a body slot, with a dot left.")
    return min(ready, key=lambda card: (not card.used, card.dots_left))
