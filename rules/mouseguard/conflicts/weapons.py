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
    key: str
    name: str
    arsenals: tuple[Arsenal, ...]
    qualities: tuple[Quality, ...]
    reach: Reach = Reach.NORMAL
    # Whether it gives +1D to one action that its wielder chooses.
    favours: bool = False
    # For another way to wield a weapon, such as a thrown knife: that weapon's key.
    item: str = ""

    @property
    def item_name(self) -> str:
        """The name of what is carried, which is what a Disarm takes."""
        return WEAPONS[self.item or self.key].name

    @property
    def effect(self) -> str:
        return "; ".join(
            each.effect if each.name == self.name else f"{each.name}: {each.effect}"
            for each in self.qualities
        )


def _arm(
    key: str, name: str, *qualities: Quality, reach: Reach = Reach.NORMAL, item: str = ""
) -> Weapon:
    return Weapon(key, name, (Arsenal.FIGHTING,), qualities, reach, q.USEFUL in qualities, item)


def _tactic(key: str, quality: Quality, *arsenals: Arsenal, favours: bool = False) -> Weapon:
    return Weapon(key, quality.name, arsenals, (quality,), favours=favours)


def _armour(key: str, protection: Quality, *flaws: Quality) -> Weapon:
    return Weapon(key, protection.name, (Arsenal.ARMOUR,), (protection, *flaws))


_WIT, _WAR, _CHASE = Arsenal.WIT, Arsenal.MILITARY, Arsenal.CHASE

_EVERY = (
    _arm("axe", "Axe", q.DEADLY, q.SLOW),
    _arm("bow", "Bow", q.MISSILE, q.LONG_RANGE, q.HARD_TO_DEFEND, reach=Reach.LONG),
    _arm("halberd", "Halberd", q.SPEAR, reach=Reach.SPEAR),
    _arm("halberd-axe", "Halberd, as an axe", q.DEADLY, q.SLOW, item="halberd"),
    _arm("hook-and-line", "Hook & Line", q.HOOKED, q.UNWIELDY),
    _arm("knife", "Knife", q.SHORT_AND_QUICK),
    _arm("knife-thrown", "Knife, thrown", q.THROWN, reach=Reach.THROWN, item="knife"),
    _arm("shield", "Shield", q.PROTECTION, q.HEAVY),
    _arm("sling", "Sling", q.MISSILE, q.MEDIUM_RANGE, reach=Reach.MEDIUM),
    _arm("spear", "Spear", q.SPEAR, reach=Reach.SPEAR),
    _arm("staff", "Staff", q.HANDY),
    _arm("staff-thrown", "Staff, thrown", q.THROWN, q.HANDY, reach=Reach.THROWN, item="staff"),
    _arm("sword", "Sword", q.USEFUL),
    _armour("light-armour", q.gives_disposition("Light Armour", dice=1), q.HEAVY),
    _armour("heavy-armour", q.gives_disposition("Heavy Armour", successes=1), q.CLUMSY, q.HEAVY),
    _tactic("threat", q.gives("Threat or Lie", FEINT, MANOEUVRE, successes=1), _WIT),
    _tactic("evidence", q.gives("Evidence", ATTACK, successes=1), _WIT),
    _tactic("promise", q.gives("Promise", DEFEND, dice=1), _WIT),
    _tactic("roleplay", q.favours("Roleplay"), _WIT, favours=True),
    _tactic("supplies", q.gives("Supplies & Ammunition", DEFEND, dice=1), _WAR),
    _tactic("combined-arms", q.gives("Combined Arms", MANOEUVRE, dice=1), _WAR),
    _tactic("equipment", q.gives_disposition("Proper Equipment", dice=1), _WAR),
    _tactic("command", q.gives("Command Structure", ATTACK, dice=1), _WAR),
    _tactic("locals", q.favours("Locals or Smart Mice"), _CHASE, favours=True),
    _tactic("maps", q.gives_disposition("Maps", dice=1), _CHASE),
    _tactic("dirty-tricks", q.gives("Dirty Tricks", FEINT, successes=1), _CHASE),
    _tactic("right-tools", q.gives("Right Tools", ATTACK, successes=1), _CHASE),
    _tactic("hero", q.gives("Hero in the Fore", ATTACK, successes=1), _WAR, _CHASE),
    _tactic("strategy", q.gives("Strategy", FEINT, dice=1), _WAR, _CHASE),
    _tactic("fortifications", q.gives("Fortifications", DEFEND, dice=1), _WAR, _CHASE),
)
WEAPONS = {weapon.key: weapon for weapon in _EVERY}


def weapons_of(arsenal: Arsenal) -> list[Weapon]:
    return [weapon for weapon in _EVERY if arsenal in weapon.arsenals]


# What a mouse may own, for a sheet to list.
CARRIED = tuple(weapon for weapon in weapons_of(Arsenal.FIGHTING) if not weapon.item)
ARMOUR = tuple(weapons_of(Arsenal.ARMOUR))


def key_of(name: str, among: Iterable[Weapon]) -> str:
    """The key of the one that a sheet names, however it spells "armour". Blank if none matches."""
    wanted = name.casefold().replace("armor", "armour").replace(" and ", " & ")
    return next((each.key for each in among if each.name.casefold() == wanted), "")


def weapon_named(name: str) -> Weapon | None:
    """The weapon or armour that a sheet names, if the conflict rules know it."""
    return WEAPONS.get(key_of(name, CARRIED + ARMOUR))
