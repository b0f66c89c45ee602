"""A creature's stat block."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.mausritter.scores import Stat


@dataclass(frozen=True)
class Attack:
    name: str
    die: int
    wounds: Stat = Stat.STR


@dataclass(frozen=True)
class Critical:
    """What a creature's critical damage does, in place of Injured and incapacitated."""

    # The players read this, so it holds no numbers.
    effect: str
    # Such as "Webbed". The victim is in this state until it is freed.
    state: str = ""
    # Damage straight to STR: at once, or as each Round ends while the state lasts.
    die: int = 0
    each_round: bool = False
    # The attacker takes the state, and the victim does not.
    on_itself: bool = False


@dataclass(frozen=True)
class Creature:
    name: str
    drawing: str
    scores: Mapping[Stat, int]
    attacks: tuple[Attack, ...]
    armour: int = 0
    critical: Critical | None = None
    warband_scale: bool = False
    # Only silvered and magic weapons hurt it.
    immune: bool = False
    strikes_first: bool = False
    spells: int = 0
    wants: str = ""
    note: str = ""


def scores(hp: int, strength: int, dexterity: int, will: int) -> dict[Stat, int]:
    return {Stat.HP: hp, Stat.STR: strength, Stat.DEX: dexterity, Stat.WIL: will}
