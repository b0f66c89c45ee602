"""Eating, drinking and keeping a light."""

from rules.mazerats.adventurer import Adventurer
from rules.mazerats.gear import FUEL, Light, Supply
from rules.outcomes import Outcome, Refusal, event


def consume(sheet: Adventurer, supply: Supply) -> Outcome[Adventurer]:
    """A ration or a drink, or else a point of exhaustion."""
    if not sheet.supplies[supply]:
        return sheet.strained(exhaustion=1), [event("went_without", who=sheet.name, supply=supply)]
    left = sheet.supplies[supply] - 1
    consumed = event("consumed", who=sheet.name, supply=supply, left=left)
    return sheet.with_supply(supply, left), [consumed]


def refill(sheet: Adventurer) -> Outcome[Adventurer]:
    full = sheet.supplies.full_skins
    if sheet.supplies.water >= full:
        return sheet, []
    return sheet.with_supply(Supply.WATER, full), [event("refilled", who=sheet.name, water=full)]


def set_light(sheet: Adventurer, light: Light) -> Outcome[Adventurer]:
    if light is Light.LANTERN and not sheet.has_lantern:
        raise Refusal(f"{sheet.name} has no lantern.")
    if not sheet.can_burn(light):
        raise Refusal(f"{sheet.name} has no {FUEL[light]}.")
    if light is sheet.light:
        return sheet, []
    return sheet.but(light=light), [event("light_set", who=sheet.name, light=light)]


def burn(sheet: Adventurer) -> Outcome[Adventurer]:
    """A torch burns out. A lantern uses a portion of oil, and goes out with the last."""
    if sheet.light is Light.NONE:
        return sheet, []
    fuel = FUEL[sheet.light]
    after = sheet.with_supply(fuel, max(sheet.supplies[fuel] - 1, 0))
    if sheet.light is Light.TORCH:
        after = after.but(light=Light.NONE)
    return after, [
        event("light_burnt", who=sheet.name, light=sheet.light, left=after.supplies[fuel])
    ]
