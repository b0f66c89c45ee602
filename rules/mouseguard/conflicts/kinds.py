"""The kinds of conflict: what each adds to disposition, and what may be wielded in it."""

from enum import StrEnum

from rules.mouseguard.conflicts.weapons import Arsenal
from rules.mouseguard.skills import Ability


class Kind(StrEnum):
    FIGHT = "fight"
    ANIMAL = "animal"
    ARGUMENT = "argument"
    NEGOTIATION = "negotiation"
    SPEECH = "speech"
    CHASE = "chase"
    JOURNEY = "journey"
    WAR = "war"

    @property
    def label(self) -> str:
        return "Animal fight" if self is Kind.ANIMAL else self.capitalize()

    @property
    def skill(self) -> str:
        """Only a suggestion: the side picks what it rolls."""
        return _SKILL_AND_ARSENAL[self][0]

    @property
    def arsenal(self) -> Arsenal:
        return _SKILL_AND_ARSENAL[self][1]

    @property
    def bases(self) -> tuple[Ability, ...]:
        if self.arsenal in (Arsenal.WIT, Arsenal.MILITARY):
            return (Ability.WILL,)
        return (Ability.HEALTH, Ability.NATURE)

    @property
    def is_armed(self) -> bool:
        return self.arsenal is Arsenal.FIGHTING


_SKILL_AND_ARSENAL = {
    Kind.FIGHT: ("fighter", Arsenal.FIGHTING),
    Kind.ANIMAL: ("hunter", Arsenal.FIGHTING),
    Kind.ARGUMENT: ("persuader", Arsenal.WIT),
    Kind.NEGOTIATION: ("haggler", Arsenal.WIT),
    Kind.SPEECH: ("orator", Arsenal.WIT),
    Kind.CHASE: ("scout", Arsenal.CHASE),
    Kind.JOURNEY: ("pathfinder", Arsenal.CHASE),
    Kind.WAR: ("militarist", Arsenal.MILITARY),
}
