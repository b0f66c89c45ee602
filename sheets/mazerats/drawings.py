"""Which symbol of `static/mazerats/drawings.svg` stands for what."""

from rules.mazerats.expedition import Hazard
from rules.mazerats.gear import Item, Kind, Supply
from rules.mazerats.market import WARES
from rules.mazerats.rests import Rest

HAZARDS = {hazard: hazard.value for hazard in Hazard} | {
    Hazard.LIGHT: Supply.TORCHES,
    Hazard.HUNGER: Supply.RATIONS,
    Hazard.THIRST: Supply.WATER,
}
RESTS = {
    Rest.BREAK: Supply.RATIONS,
    Rest.CAMP: "camp",
    Rest.DAY: "bedroll",
    Rest.WEEK: "town",
    Rest.MONTH: "doctor",
}
# Plain gear is whatever a player types, so a word in its name picks the drawing.
BY_WORD = {
    "bedroll": ("bedroll", "blanket"),
    "shovel": ("shovel", "spade"),
    "bear-trap": ("trap",),
    "rope": ("rope", "wire", "twine", "chain"),
    "book": ("book", "almanac", "journal", "ledger"),
    "spikes": ("spikes", "wedges", "nails", "pitons"),
    "mirror": ("mirror", "lens"),
    "oil": ("bottle", "flask", "vial", "potion"),
}


def of_item(item: Item) -> str:
    return _of(item.name, item.kind)


def of_ware(key: str) -> str:
    ware = WARES[key]
    if ware.bundle:
        return Supply.WATER if Supply.WATER in ware.bundle else next(iter(ware.bundle))
    return _of(ware.name, ware.kind)


def _of(name: str, kind: Kind) -> str:
    words = set(name.casefold().split()) if kind is Kind.GEAR else set()
    return next((key for key, known in BY_WORD.items() if words.intersection(known)), kind)
