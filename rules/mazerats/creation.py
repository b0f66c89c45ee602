"""Making an adventurer. The tables of professions, items and looks are in the book."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.body import Stat
from rules.mazerats.gear import Kind, new_item
from rules.mazerats.growth import add_proficiency, add_slot
from rules.mazerats.market import WARES, stow
from rules.outcomes import Event, Outcome, Refusal

STARTING_ITEMS = 6
WEAPONS = ("light-weapon", "heavy-weapon", "ranged-weapon")
COMBAT_GEAR = (*WEAPONS, "light-armour", "shield")
# Offered as tiles, because the sheet has a rule or a drawing for each.
COMMON_ITEMS = (
    "rations",
    "waterskin",
    "torches",
    "lantern",
    "oil",
    "bedroll",
    "shovel",
    "bear-trap",
)


class Talent(StrEnum):
    PROFICIENCY = "proficiency"
    WEAPON = "weapon"
    SPELL_SLOT = "spell-slot"


@dataclass(frozen=True)
class Choices:
    """Gear is named by its key in `WARES`, except for `other_items`."""

    name: str
    profession: str
    best: Stat
    worst: Stat
    combat_gear: str
    talent: Talent
    proficiency: str = ""
    combat_gear_name: str = ""
    items: tuple[str, ...] = ()
    other_items: tuple[str, ...] = ()
    # Some lists of professions give a weapon with each.
    trade_weapon: str = ""
    trade_weapon_name: str = ""
    looks: str = ""
    face: int = 1


def ratings(best: Stat, worst: Stat) -> dict[str, int]:
    """The starting stats, by field name."""
    if best is worst:
        raise Refusal("The best stat cannot also be the worst.", about="worst")
    return {stat.value: {best: 3, worst: 1}.get(stat, 2) for stat in Stat}


@dataclass(frozen=True)
class AdventurerMade(Event):
    """`faces` are the dice of their starting silver."""

    kind = "adventurer_made"

    who: str
    profession: str
    faces: tuple[int, ...]


def create(choices: Choices, dice: Dice) -> Outcome[Adventurer]:
    sheet = Adventurer(choices.name, choices.profession, choices.looks, choices.face)
    sheet = sheet.but(**ratings(choices.best, choices.worst))
    if not choices.profession:
        raise Refusal("Give them a profession.", about="profession")
    sheet, _ = add_proficiency(sheet, choices.profession)
    sheet = _talented(_equipped(sheet, choices), choices)
    faces = dice.roll(3, 6, f"{sheet.name}: silver")
    made = AdventurerMade(who=sheet.name, profession=sheet.profession, faces=faces)
    return sheet.but(silver=sum(faces)), [made]


def _equipped(sheet: Adventurer, choices: Choices) -> Adventurer:
    count = len(choices.items) + len(choices.other_items)
    if count > STARTING_ITEMS:
        reason = f"An adventurer starts with {STARTING_ITEMS} items, and that is {count}."
        raise Refusal(reason, about="items")
    if choices.combat_gear not in COMBAT_GEAR:
        raise Refusal("Choose a weapon, light armour or a shield.", about="combat_gear")
    sheet = stow(sheet, WARES[choices.combat_gear], choices.combat_gear_name)
    if choices.trade_weapon:
        sheet = stow(sheet, WARES[choices.trade_weapon], choices.trade_weapon_name)
    elif choices.trade_weapon_name:
        raise Refusal("Say what kind of weapon that is.", about="trade_weapon")
    for key in choices.items:
        sheet = stow(sheet, WARES[key])
    for name in choices.other_items:
        sheet = stow(sheet, WARES["simple"], name)
    return sheet.but(items=(*sheet.items, new_item(0, "Bare hands", Kind.UNARMED)))


def _talented(sheet: Adventurer, choices: Choices) -> Adventurer:
    if choices.talent is Talent.SPELL_SLOT:
        return add_slot(sheet)[0]
    if choices.talent is Talent.PROFICIENCY:
        return add_proficiency(sheet, choices.proficiency)[0]
    # Bare hands are listed last, so they are chosen only if there is no other weapon.
    weapon = next(item for item in sheet.items if item.kind.is_weapon)
    return add_proficiency(sheet, "", weapon.id)[0]
