"""Eating, drinking and keeping a light."""

from dataclasses import dataclass

from rules.mazerats.adventurer import Adventurer
from rules.mazerats.gear import FUEL, Light, Supply
from rules.outcomes import Event, Outcome, Refusal


@dataclass(frozen=True)
class Consumed(Event):
    kind = "consumed"

    who: str
    supply: Supply
    left: int


@dataclass(frozen=True)
class WentWithout(Event):
    kind = "went_without"

    who: str
    supply: Supply


def consume(sheet: Adventurer, supply: Supply) -> Outcome[Adventurer]:
    """Use up a ration or a drink. Whoever has none gains a point of exhaustion."""
    if not sheet.supplies[supply]:
        return sheet.strained(exhaustion=1), [WentWithout(who=sheet.name, supply=supply)]
    left = sheet.supplies[supply] - 1
    consumed = Consumed(who=sheet.name, supply=supply, left=left)
    return sheet.with_supply(supply, left), [consumed]


@dataclass(frozen=True)
class Refilled(Event):
    kind = "refilled"

    who: str
    water: int


def refill(sheet: Adventurer) -> Outcome[Adventurer]:
    full = sheet.supplies.full_skins
    if sheet.supplies.water >= full:
        return sheet, []
    return sheet.with_supply(Supply.WATER, full), [Refilled(who=sheet.name, water=full)]


@dataclass(frozen=True)
class LightSet(Event):
    kind = "light_set"

    who: str
    light: Light


def set_light(sheet: Adventurer, light: Light) -> Outcome[Adventurer]:
    if light is Light.LANTERN and not sheet.has_lantern:
        raise Refusal(f"{sheet.name} has no lantern.")
    if not sheet.can_burn(light):
        raise Refusal(f"{sheet.name} has no {FUEL[light]}.")
    if light is sheet.light:
        return sheet, []
    return sheet.but(light=light), [LightSet(who=sheet.name, light=light)]


@dataclass(frozen=True)
class LightBurnt(Event):
    kind = "light_burnt"

    who: str
    light: Light
    left: int


def burn(sheet: Adventurer) -> Outcome[Adventurer]:
    """A torch burns out. A lantern uses a portion of oil, and goes out with the last."""
    if sheet.light is Light.NONE:
        return sheet, []
    fuel = FUEL[sheet.light]
    after = sheet.with_supply(fuel, max(sheet.supplies[fuel] - 1, 0))
    if sheet.light is Light.TORCH:
        after = after.but(light=Light.NONE)
    return after, [LightBurnt(who=sheet.name, light=sheet.light, left=after.supplies[fuel])]
