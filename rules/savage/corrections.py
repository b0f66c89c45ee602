"""Changes by hand. They follow no rule, and the log says what they were."""

from dataclasses import dataclass, fields, replace

from rules.outcomes import Event, Outcome, Refusal
from rules.savage.catalogue.armour import ARMOUR
from rules.savage.catalogue.edges import EDGES
from rules.savage.catalogue.hindrances import HINDRANCES
from rules.savage.catalogue.weapons import Weapon
from rules.savage.mouse import MOST_WEAPONS, Mouse
from rules.savage.traits import TRAITS


@dataclass(frozen=True)
class SheetCorrected(Event):
    kind = "sheet_corrected"

    who: str
    # Each is what changed, its old value and its new one.
    changes: list[tuple[str, str, str]]


def correct(before: Mouse, after: Mouse) -> Outcome[Mouse]:
    old, new = _described(before), _described(after)
    changes = [
        (what, old.get(what, ""), new.get(what, ""))
        for what in old | new
        if old.get(what, "") != new.get(what, "")
    ]
    return after, [SheetCorrected(who=after.name, changes=changes)] if changes else []


def add_weapon(mouse: Mouse, weapon: Weapon) -> Outcome[Mouse]:
    if len(mouse.weapons) >= MOST_WEAPONS:
        raise Refusal(f"A mouse carries at most {MOST_WEAPONS} weapons.")
    weapon = replace(weapon, held=not any(each.held for each in mouse.weapons))
    return _with_weapons(mouse, (*mouse.weapons, weapon), weapon, "added")


def edit_weapon(mouse: Mouse, place: int, weapon: Weapon) -> Outcome[Mouse]:
    before = mouse.weapon(place)
    if weapon == before:
        return mouse, []
    how = "edited"
    if replace(weapon, held=before.held) == before:
        how = "readied" if weapon.held else "stowed"
    return _with_weapons(
        mouse, (*mouse.weapons[:place], weapon, *mouse.weapons[place + 1 :]), weapon, how
    )


def drop_weapon(mouse: Mouse, place: int) -> Outcome[Mouse]:
    weapon = mouse.weapon(place)
    return _with_weapons(
        mouse, mouse.weapons[:place] + mouse.weapons[place + 1 :], weapon, "dropped"
    )


@dataclass(frozen=True)
class WeaponChanged(Event):
    kind = "weapon_changed"

    who: str
    weapon: str
    how: str


def _with_weapons(
    mouse: Mouse, weapons: tuple[Weapon, ...], weapon: Weapon, how: str
) -> Outcome[Mouse]:
    changed = WeaponChanged(who=mouse.name, weapon=weapon.name, how=how)
    return replace(mouse, weapons=weapons), [changed]


def _described(mouse: Mouse) -> dict[str, str]:
    """Each thing that can be corrected, by name, with its value in words."""
    held = [EDGES[key] for key in mouse.edges], [HINDRANCES[key] for key in mouse.hindrances]
    worn = [ARMOUR[key] for key in mouse.armour]
    background = mouse.background
    return {
        **{each.label: f"d{die}" for each in TRAITS.values() if (die := mouse.die(each))},
        **{each.name: "yes" for group in (*held, worn) for each in group},
        **{f"{each.label} by hand": f"{by:+}" for each, by in mouse.adjustments.items() if by},
        **{f"Their {each.name}": getattr(background, each.name) for each in fields(background)},
        "Scholar’s fields": ", ".join(each.label for each in mouse.studies),
        "Gear": mouse.gear,
        "Fatigue": str(mouse.fatigue),
        "Berserk rage": "yes" * mouse.berserk,
        "Joker": "yes" * mouse.joker,
    }
