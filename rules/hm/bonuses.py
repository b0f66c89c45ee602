"""The common bonuses. Each is worth a die."""

from enum import StrEnum

from rules.hm.contenders import Arms, Contender
from rules.hm.stats import Skill


class Bonus(StrEnum):
    WAR_WEAPONS = "war_weapons"
    LIGHT_WEAPONS = "light_weapons"
    CRAMPED = "cramped"
    ARMOURED = "armoured"
    UNARMOURED = "unarmoured"
    WINTERED = "wintered"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Bonus.WAR_WEAPONS: "Better armed",
    Bonus.LIGHT_WEAPONS: "Armed against bare paws",
    Bonus.CRAMPED: "Light blade in a tight spot",
    Bonus.ARMOURED: "Better armoured",
    Bonus.UNARMOURED: "Lighter on foot",
    Bonus.WINTERED: "Wintered here",
}


class Struggle(StrEnum):
    """What a contest is about, which decides whether arms and armour count."""

    FIGHT = "fight"
    CRAMPED_FIGHT = "cramped_fight"
    CHASE = "chase"
    WITS = "wits"

    @property
    def usual_skill(self) -> Skill:
        """Only a suggestion: any skill may be tried."""
        return {Struggle.CHASE: Skill.ACROBATICS, Struggle.WITS: Skill.CHARM}.get(self, Skill.MELEE)


def from_gear(own: Contender) -> tuple[Bonus, ...]:
    """The bonuses that this gear could earn against some opponent."""
    arms = {
        Arms.NONE: (),
        Arms.LIGHT: (Bonus.LIGHT_WEAPONS, Bonus.CRAMPED),
        Arms.WAR: (Bonus.WAR_WEAPONS,),
    }
    return (*arms[own.arms], Bonus.ARMOURED if own.armoured else Bonus.UNARMOURED)


def earned(own: Contender, other: Contender, struggle: Struggle) -> tuple[Bonus, ...]:
    """The bonuses that `own`'s gear earns against this opponent."""
    cramped = struggle is Struggle.CRAMPED_FIGHT
    fight = cramped or struggle is Struggle.FIGHT
    holds = {
        Bonus.WAR_WEAPONS: fight and other.arms is not Arms.WAR,
        Bonus.LIGHT_WEAPONS: fight and other.arms is Arms.NONE,
        Bonus.CRAMPED: cramped and (other.arms is Arms.WAR or other.armoured),
        Bonus.ARMOURED: fight and not other.armoured,
        Bonus.UNARMOURED: struggle is Struggle.CHASE and other.armoured,
    }
    return tuple(bonus for bonus in from_gear(own) if holds[bonus])
