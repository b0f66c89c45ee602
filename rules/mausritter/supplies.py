"""Lights, their fuel, and foraging."""

from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mausritter.belongings import gain
from rules.mausritter.cards import TURNS_PER_DOT, Card, Kind
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Mouse
from rules.outcomes import Event, Outcome, Refusal

FUEL_FOR = {"lantern": "oil", "electric-lantern": "batteries"}


@dataclass(frozen=True)
class LightChanged(Event):
    kind = "light_changed"

    who: str
    card: str
    lit: bool


def set_lit(inventory: Inventory, card_id: int, lit: bool) -> Outcome[Inventory]:
    card = inventory.card(card_id)
    if card.face.kind is not Kind.LIGHT_SOURCE:
        raise Refusal(f"{card.name} gives no light.")
    if lit == card.lit:
        return inventory, []
    if card.spent:
        raise Refusal(f"{card.name} has no dots left.")
    if inventory.is_store:
        raise Refusal(f"Take {card.name} from {inventory.holder} to light it.")
    changed = LightChanged(who=inventory.holder, card=card.name, lit=lit)
    return inventory.with_card(replace(card, lit=lit)), [changed]


def put_out_all(inventory: Inventory) -> Outcome[Inventory]:
    who, lights = inventory.holder, inventory.lit
    events: list[Event] = [LightChanged(who=who, card=card.name, lit=False) for card in lights]
    return inventory.with_cards(replace(card, lit=False) for card in lights), events


@dataclass(frozen=True)
class LightBurnt(Event):
    kind = "light_burnt"

    who: str
    card: str
    left: int


def burn(inventory: Inventory) -> Outcome[Inventory]:
    """Burn every lit light for one Turn. A light with no dots burns for ever."""
    events: list[Event] = []
    lights = []
    for card in (card for card in inventory.lit if card.face.dots):
        burnt = replace(card, burnt=(card.burnt + 1) % TURNS_PER_DOT)
        if not burnt.burnt:
            burnt = burnt.with_marks(card.marked + 1)
            events.append(LightBurnt(who=inventory.holder, card=card.name, left=burnt.dots_left))
        lights.append(burnt)
    return inventory.with_cards(lights), events


def can_refill(card: Card) -> bool:
    return card.face.key in FUEL_FOR and card.marked > 0


@dataclass(frozen=True)
class Refilled(Event):
    kind = "refilled"

    who: str
    card: str
    fuel: str


def refill(inventory: Inventory, card_id: int) -> Outcome[Inventory]:
    """One dot of oil or batteries clears all of a lantern’s. The most used fuel is spent first."""
    card = inventory.card(card_id)
    if card.face.key not in FUEL_FOR:
        raise Refusal(f"{card.name} cannot be refilled.")
    if not card.marked:
        raise Refusal(f"{card.name} is full.")
    needed = CATALOGUE[FUEL_FOR[card.face.key]]
    fuels = [c for c in inventory.cards if c.face.key == needed.key and c.dots_left]
    fuel = min(fuels, key=lambda c: c.dots_left, default=None)
    if fuel is None:
        raise Refusal(f"{inventory.holder} has no {needed.name.lower()} for {card.name}.")
    full = replace(card, marked=0, burnt=0)
    after = inventory.with_card(fuel.with_marks(fuel.marked + 1)).with_card(full)
    refilled = Refilled(who=after.holder, card=card.name, fuel=fuel.name)
    return after, [refilled]


@dataclass(frozen=True)
class Foraged(Event):
    kind = "foraged"

    who: str
    found: int


def forage(mouse: Mouse, dice: Dice) -> Outcome[Mouse]:
    """What is found tops up the packs already carried, and only the rest takes a slot."""
    mouse.check_able()
    found = left = dice.one(3, f"{mouse.name}: meals found")
    inventory, rations = mouse.inventory, CATALOGUE["rations"]
    for pack in inventory.cards:
        if left and pack.marked and pack.face.key == rations.key:
            cleared = min(pack.marked, left)
            inventory = inventory.with_card(pack.with_marks(pack.marked - cleared))
            left -= cleared
    gained: list[Event] = []
    if left:
        new_id = inventory.new_card(rations).id
        inventory, gained = gain(inventory, rations)
        inventory = inventory.with_card(inventory.card(new_id).with_marks(rations.dots - left))
    return mouse.carrying(inventory), [Foraged(who=mouse.name, found=found), *gained]
