"""Spells: the successes that each needs, and the Magical Harm that it does."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.dice import Dice
from rules.hm.attempts import Attempt, throw
from rules.hm.contenders import Harm
from rules.hm.harm import take_harm
from rules.hm.mouse import LastRoll, Mouse
from rules.hm.settings import Settings
from rules.hm.stats import Stat
from rules.outcomes import Event, Outcome, Refusal


class Working(StrEnum):
    """A spell's size and speed. Each needs one success more than the one before."""

    SLOW_SMALL_MAGIC = "slow_small_magic"
    SMALL_MAGIC = "small_magic"
    SLOW_HIGH_SORCERY = "slow_high_sorcery"
    HIGH_SORCERY = "high_sorcery"


class Enchantment(StrEnum):
    """Each needs one success more than the one before, and costs one more Harm."""

    NONE = "none"
    ONE_USE = "one_use"
    SEASON = "season"
    PERMANENT = "permanent"


@dataclass(frozen=True)
class Spell:
    working: Working
    enchantment: Enchantment = Enchantment.NONE

    @property
    def toll(self) -> int:
        """The Magical Harm that it does even when it works."""
        return list(Enchantment).index(self.enchantment)

    @property
    def needed(self) -> int:
        return list(Working).index(self.working) + 1 + self.toll


@dataclass(frozen=True)
class SpellCast(Event):
    kind = "spell_cast"

    who: str
    working: Working
    enchantment: Enchantment
    needed: int
    short_by: int


def cast(
    mouse: Mouse, spell: Spell, attempt: Attempt, settings: Settings, dice: Dice
) -> Outcome[Mouse]:
    if attempt.stat is not Stat.MAGIC or attempt.skill.stat is not Stat.MAGIC:
        raise Refusal("A spell is rolled with Magic and one of its skills.", about="skill")
    mouse, roll, events = throw(mouse, attempt, settings, dice)
    last = LastRoll(roll, spell.needed)
    events.append(
        SpellCast(
            who=mouse.name,
            working=spell.working,
            enchantment=spell.enchantment,
            needed=spell.needed,
            short_by=last.short_by,
        )
    )
    if amount := last.short_by + spell.toll:
        mouse, harmed = take_harm(mouse, amount, Harm.MAGICAL)
        events += harmed
    return replace(mouse, last=last), events
