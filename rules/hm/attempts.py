"""Rolling a stat and a skill, with every bonus and penalty."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.hm.bonuses import Bonus
from rules.hm.contenders import Harm
from rules.hm.drives import drive_to_tap, tap
from rules.hm.harm import recover
from rules.hm.mouse import LastRoll, Mouse
from rules.hm.pools import Part, Pool, Roll
from rules.hm.settings import Settings
from rules.hm.stats import Skill, Stat
from rules.outcomes import Event, Outcome, Refusal

DICE_FOR_A_SUCCESS = 4
MOST_OTHER_DICE = 10


@dataclass(frozen=True)
class Attempt:
    """What the player chooses before a roll."""

    skill: Skill
    # Replaces the skill's usual stat.
    other_stat: Stat | None = None
    specialised: bool = False
    bonuses: tuple[Bonus, ...] = ()
    other_dice: int = 0
    # The key of the Drive that is tapped beforehand.
    drive: int | None = None
    # Dice given up for sure successes, on a minor task.
    traded: int = 0

    @property
    def stat(self) -> Stat:
        return self.other_stat or self.skill.stat


def usual_attempts(mouse: Mouse, skill: Skill) -> list[Attempt]:
    """The plain roll of a skill, then the specialised one if the mouse has that."""
    focused = [Attempt(skill, specialised=True)] if skill in mouse.specialisations else []
    return [Attempt(skill), *focused]


def pool_for(mouse: Mouse, attempt: Attempt) -> Pool:
    pool = Pool(attempt.skill.label, tuple(_parts(mouse, attempt)))
    if not attempt.traded:
        return pool
    bought, odd = divmod(attempt.traded, DICE_FOR_A_SUCCESS)
    if odd or bought < 0:
        raise Refusal(f"Dice are traded {DICE_FOR_A_SUCCESS} at a time.", about="traded")
    if attempt.traded > pool.dice:
        raise Refusal(f"A pool of {pool.dice} has too few dice to trade so many.", about="traded")
    return replace(pool, parts=(*pool.parts, Part("Traded", -attempt.traded, bought)))


def possible_trades(mouse: Mouse, attempt: Attempt) -> range:
    """The numbers of dice that the attempt's pool is big enough to trade, starting at 0."""
    return range(0, pool_for(mouse, replace(attempt, traded=0)).dice + 1, DICE_FOR_A_SUCCESS)


def throw(
    mouse: Mouse, attempt: Attempt, settings: Settings, dice: Dice
) -> tuple[Mouse, Roll, list[Event]]:
    """Taps the chosen Drive and rolls. Drive can then no longer be added to the previous roll."""
    pool = pool_for(mouse, attempt)
    mouse, tapped = (mouse, []) if attempt.drive is None else tap(mouse, attempt.drive)
    roll, rolled = pool.roll(mouse.name, settings, dice)
    return replace(mouse, last=None), roll, [*tapped, rolled]


def roll_skill(mouse: Mouse, attempt: Attempt, settings: Settings, dice: Dice) -> Outcome[Mouse]:
    mouse, roll, events = throw(mouse, attempt, settings, dice)
    return replace(mouse, last=LastRoll(roll)), events


@dataclass(frozen=True)
class RollBettered(Event):
    kind = "roll_bettered"

    who: str
    what: str
    successes: int


def add_success(mouse: Mouse, roll: Roll, drive: int) -> tuple[Mouse, Roll, list[Event]]:
    """Taps a Drive after a roll, which adds a success but no die."""
    mouse, tapped = tap(mouse, drive)
    roll = roll.plus_one()
    bettered = RollBettered(who=mouse.name, what=roll.what, successes=roll.successes)
    return mouse, roll, [*tapped, bettered]


@dataclass(frozen=True)
class SpellSaved(Event):
    kind = "spell_saved"

    who: str


def better_last_roll(mouse: Mouse, drive: int) -> Outcome[Mouse]:
    """If the roll was a failed spell, the new success also clears a point of Magical Harm."""
    if (before := mouse.last) is None:
        raise Refusal(f"{mouse.name} has no roll to add a success to.")
    mouse, roll, events = add_success(mouse, before.roll, drive)
    after = replace(before, roll=roll)
    if after.short_by < before.short_by:
        if not after.short_by:
            events.append(SpellSaved(who=mouse.name))
        if Harm.MAGICAL in mouse.harm:
            mouse, eased = recover(mouse, 1, Harm.MAGICAL)
            events += eased
    return replace(mouse, last=after), events


def _parts(mouse: Mouse, attempt: Attempt) -> Iterator[Part]:
    skill = attempt.skill
    yield Part(attempt.stat.label, mouse.stats[attempt.stat])
    yield Part(skill.label, mouse.skill(skill))
    if focus := mouse.specialisations.get(skill):
        yield Part(focus, 1) if attempt.specialised else Part(f"Outside {focus}", -1)
    elif attempt.specialised:
        raise Refusal(f"{mouse.name} has no specialisation in {skill.label}.", about="specialised")
    for bonus in dict.fromkeys(attempt.bonuses):
        if bonus not in mouse.bonuses:
            raise Refusal(f"Nothing on the sheet earns “{bonus.label}”.", about="bonuses")
        yield Part(bonus.label, 1)
    if abs(attempt.other_dice) > MOST_OTHER_DICE:
        raise Refusal(f"Add or take at most {MOST_OTHER_DICE} dice.", about="other_dice")
    if attempt.other_dice:
        yield Part("Other dice", attempt.other_dice)
    if attempt.drive is not None:
        drive_to_tap(mouse, attempt.drive)
        yield Part("Drive", 1, 1)
    if mouse.weariness:
        yield mouse.weariness
