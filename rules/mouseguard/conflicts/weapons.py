"""The weapons and armour of every kind of conflict. Their keys are stored, so are permanent."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from rules.mouseguard.conflicts import qualities as q
from rules.mouseguard.conflicts.moves import Move
from rules.mouseguard.conflicts.qualities import Quality, Reach

ATTACK, DEFEND, FEINT, MANOEUVRE = Move


class Arsenal(StrEnum):
    FIGHTING = "fighting"
    ARMOUR = "armour"
    WIT = "wit"
    MILITARY = "military"
    CHASE = "chase"


@dataclass(frozen=True)
class Weapon:
    """`thing` is the key of what is carried, where this is only another way to wield it."""

    key: str
    name: str
    arsenals: tuple[Arsenal, ...]
    qualities: tuple[Quality, ...]
    reach: Reach = Reach.NORMAL
    favours: bool = False
    thing: str = ""

    @property
    def thing_name(self) -> str:
        return WEAPONS[self.thing or self.key].name

    @property
    def effect(self) -> str:
        return "; ".join(
            each.effect if each.name == self.name else f"{each.name}: {each.effect}"
            for each in self.qualities
        )


def _arm(
    key: str, name: str, *qualities: Quality, reach: Reach = Reach.NORMAL, thing: str = ""
) -> Weapon:
    return Weapon(key, name, (Arsenal.FIGHTING,), qualities, reach, q.USEFUL in qualities, thing)


def _ploy(key: str, quality: Quality, *arsenals: Arsenal, favours: bool = False) -> Weapon:
    return Weapon(key, quality.name, arsenals, (quality,), favours=favours)


def _armour(key: str, steadiness: Quality, *flaws: Quality) -> Weapon:
    return Weapon(key, steadiness.name, (Arsenal.ARMOUR,), (steadiness, *flaws))


_WIT, _WAR, _CHASE = Arsenal.WIT, Arsenal.MILITARY, Arsenal.CHASE

_EVERY = (
    _arm("axe", "Axe", q.DEADLY, q.SLOW),
    _arm("bow", "Bow", q.MISSILE, q.LONG_RANGE, q.HARD_TO_DEFEND, reach=Reach.LONG),
    _arm("halberd", "Halberd", q.SPEAR, reach=Reach.SPEAR),
    _arm("halberd-axe", "Halberd, as an axe", q.DEADLY, q.SLOW, thing="halberd"),
    _arm("hook-and-line", "Hook & Line", q.HOOKED, q.UNWIELDY),
    _arm("knife", "Knife", q.SHORT_AND_QUICK),
    _arm("knife-thrown", "Knife, thrown", q.THROWN, reach=Reach.THROWN, thing="knife"),
    _arm("shield", "Shield", q.PROTECTION, q.HEAVY),
    _arm("sling", "Sling", q.MISSILE, q.MEDIUM_RANGE, reach=Reach.MEDIUM),
    _arm("spear", "Spear", q.SPEAR, reach=Reach.SPEAR),
    _arm("staff", "Staff", q.HANDY),
    _arm("staff-thrown", "Staff, thrown", q.THROWN, q.HANDY, reach=Reach.THROWN, thing="staff"),
    _arm("sword", "Sword", q.USEFUL),
    _armour("light-armour", q.steadies("Light Armour", dice=1), q.HEAVY),
    _armour("heavy-armour", q.steadies("Heavy Armour", successes=1), q.CLUMSY, q.HEAVY),
    _ploy("threat", q.gives("Threat or Lie", FEINT, MANOEUVRE, successes=1), _WIT),
    _ploy("evidence", q.gives("Evidence", ATTACK, successes=1), _WIT),
    _ploy("promise", q.gives("Promise", DEFEND, dice=1), _WIT),
    _ploy("roleplay", q.favours("Roleplay"), _WIT, favours=True),
    _ploy("supplies", q.gives("Supplies & Ammunition", DEFEND, dice=1), _WAR),
    _ploy("combined-arms", q.gives("Combined Arms", MANOEUVRE, dice=1), _WAR),
    _ploy("equipment", q.steadies("Proper Equipment", dice=1), _WAR),
    _ploy("command", q.gives("Command Structure", ATTACK, dice=1), _WAR),
    _ploy("locals", q.favours("Locals or Smart Mice"), _CHASE, favours=True),
    _ploy("maps", q.steadies("Maps", dice=1), _CHASE),
    _ploy("dirty-tricks", q.gives("Dirty Tricks", FEINT, successes=1), _CHASE),
    _ploy("right-tools", q.gives("Right Tools", ATTACK, successes=1), _CHASE),
    _ploy("hero", q.gives("Hero in the Fore", ATTACK, successes=1), _WAR, _CHASE),
    _ploy("strategy", q.gives("Strategy", FEINT, dice=1), _WAR, _CHASE),
    _ploy("fortifications", q.gives("Fortifications", DEFEND, dice=1), _WAR, _CHASE),
)
WEAPONS = {weapon.key: weapon for weapon in _EVERY}


def weapons_of(arsenal: Arsenal) -> list[Weapon]:
    return [weapon for weapon in _EVERY if arsenal in weapon.arsenals]


# What a mouse may own, for a sheet to list.
CARRIED = tuple(weapon for weapon in weapons_of(Arsenal.FIGHTING) if not weapon.thing)
ARMOUR = tuple(weapons_of(Arsenal.ARMOUR))


def key_of(name: str, among: Iterable[Weapon]) -> str:
    """Which of these a sheet means by a name, however it spells "armour". It may be none."""
    wanted = name.casefold().replace("armor", "armour").replace(" and ", " & ")
    return next((each.key for each in among if each.name.casefold() == wanted), "")
