"""What can be bought, and its price in silver."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.mazerats.adventurer import Adventurer
from rules.mazerats.gear import DRINKS_IN_A_SKIN, MOST_SUPPLIES, Kind, Supply, new_item
from rules.outcomes import Event, Outcome, Refusal


@dataclass(frozen=True)
class Ware:
    """It is a bundle of supplies, or else one item."""

    name: str
    price: int
    kind: Kind = Kind.GEAR
    bundle: Mapping[Supply, int] = field(default_factory=dict)


WARES = {
    "rations": Ware("Rations ×3", 1, bundle={Supply.RATIONS: 3}),
    "waterskin": Ware(
        "Waterskin", 1, bundle={Supply.WATERSKINS: 1, Supply.WATER: DRINKS_IN_A_SKIN}
    ),
    "torches": Ware("Torches ×3", 1, bundle={Supply.TORCHES: 3}),
    "oil": Ware("Lantern oil ×6", 1, bundle={Supply.OIL: 6}),
    "bedroll": Ware("Bedroll", 1),
    "simple": Ware("Simple item", 1),
    "lantern": Ware("Lantern", 3, Kind.LANTERN),
    "shovel": Ware("Shovel", 3),
    "bear-trap": Ware("Bear trap", 3),
    "tool": Ware("Other item", 3),
    "shield": Ware("Shield", 5, Kind.SHIELD),
    "light-weapon": Ware("Light weapon", 10, Kind.LIGHT_WEAPON),
    "heavy-weapon": Ware("Heavy weapon", 10, Kind.HEAVY_WEAPON),
    "ranged-weapon": Ware("Ranged weapon", 10, Kind.RANGED_WEAPON),
    "light-armour": Ware("Light armour", 20, Kind.LIGHT_ARMOUR),
    "heavy-armour": Ware("Heavy armour", 40, Kind.HEAVY_ARMOUR),
}


def pay(sheet: Adventurer, price: int) -> Adventurer:
    if price > sheet.silver:
        raise Refusal(f"That costs {price} silver, and {sheet.name} has {sheet.silver}.")
    return sheet.but(silver=sheet.silver - price)


def stow(sheet: Adventurer, ware: Ware, name: str = "") -> Adventurer:
    """Add a ware to the sheet without paying. An item may be given a `name` of its own."""
    if not ware.bundle:
        item = new_item(sheet.next_id(sheet.items), name or ware.name, ware.kind)
        return sheet.but(items=(*sheet.items, item))
    for supply, count in ware.bundle.items():
        if sheet.supplies[supply] + count > MOST_SUPPLIES:
            raise Refusal(f"The sheet counts {supply} up to {MOST_SUPPLIES}.")
        sheet = sheet.with_supply(supply, sheet.supplies[supply] + count)
    return sheet


@dataclass(frozen=True)
class Gained(Event):
    kind = "gained"

    who: str
    what: str
    price: int


def buy(
    sheet: Adventurer, ware: Ware, name: str = "", price: int | None = None
) -> Outcome[Adventurer]:
    """At the listed price, unless the table sets another. What is found costs 0."""
    price = ware.price if price is None else price
    what = ware.name if ware.bundle else name or ware.name
    after = stow(pay(sheet, price), ware, name)
    return after, [Gained(who=sheet.name, what=what, price=price)]
