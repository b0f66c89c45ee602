"""Tests: against an obstacle, against an opponent, and to recover."""

from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mouseguard import pools
from rules.mouseguard.advancement import settle
from rules.mouseguard.conditions import CURES, Condition
from rules.mouseguard.conflicts.qualities import HEAVY
from rules.mouseguard.conflicts.weapons import weapon_named
from rules.mouseguard.efforts import Effort, Part, TraitUse
from rules.mouseguard.guard import Guard
from rules.mouseguard.settings import Sixes
from rules.mouseguard.skills import NAMES, Ability
from rules.mouseguard.trials import LatestTest, Occasion, Snapshot, Trial
from rules.outcomes import Event, Outcome, Refusal


@dataclass(frozen=True)
class TestRolled(Event):
    kind = "test_rolled"

    who: str
    what: str
    # Where the dice came from, as pairs of a label and a number.
    parts: list[tuple[str, int]]
    faces: tuple[int, ...]
    # Whether a 6 scored two.
    doubled: bool
    successes: int
    obstacle: int
    versus: bool
    # The opponent's faces, in a versus test.
    theirs: tuple[int, ...]
    # None for a tie.
    passed: bool | None
    margin: int
    # The checks that a trait earned.
    checks: int
    # The condition that it was to recover from, if any.
    curing: str


def attempt(
    guard: Guard,
    effort: Effort,
    obstacle: int,
    sixes: Sixes,
    dice: Dice,
    curing: Condition | None = None,
) -> Outcome[Guard]:
    if effort.uses_trait(TraitUse.HURT):
        raise Refusal("Only a versus test has an opponent to give dice to.", about="trait_use")
    guard, roll = pools.pay_and_roll(guard, effort, sixes, dice)
    trial = Trial(effort, sixes, roll.faces, obstacle, curing=curing)
    after, events = conclude(guard, trial)
    return after, [_rolled(guard, trial, roll), *events]


def versus(
    guard: Guard,
    effort: Effort,
    opposing: int,
    sixes: Sixes,
    dice: Dice,
    occasion: Occasion = Occasion.SHEET,
) -> Outcome[Guard]:
    """Against an opponent who rolls `opposing` dice."""
    guard, roll = pools.pay_and_roll(guard, effort, sixes, dice)
    if effort.uses_trait(TraitUse.HURT):
        opposing += pools.HURT_DICE
    theirs = pools.roll(opposing, "The opponent", dice)
    trial = Trial(
        effort, sixes, roll.faces, sixes.successes(theirs), versus=True, occasion=occasion
    )
    after, events = conclude(guard, trial)
    return after, [_rolled(guard, trial, roll, theirs), *events]


def recover(
    guard: Guard, condition: Condition, effort: Effort, sixes: Sixes, dice: Dice
) -> Outcome[Guard]:
    check_can_recover(guard, condition)
    cure = CURES[condition]
    if effort.tested not in cure:
        tests = " or ".join(NAMES[each] for each in cure)
        raise Refusal(f"Recovering from being {condition.label} takes {tests}.", about="tested")
    return attempt(
        guard, recovering(guard, condition, effort), cure[effort.tested], sixes, dice, condition
    )


def check_can_recover(guard: Guard, condition: Condition) -> None:
    if condition not in guard.conditions:
        raise Refusal(f"{guard.name} is not {condition.label}.")
    if (first := guard.conditions[0]) is not condition:
        raise Refusal(f"{guard.name} must first recover from being {first.label}.")


def likeliest_cure(guard: Guard, condition: Condition) -> str:
    """The test with the most dice for each success that it needs."""
    cure = CURES[condition]
    return max(cure, key=lambda key: guard.rating(key) / cure[key])


def recovering(guard: Guard, condition: Condition, effort: Effort) -> Effort:
    """The effort as a recovery test, for which a Tired mouse loses a die to each heavy item."""
    weight = _heavy_items(guard) if condition is Condition.TIRED else ()
    return replace(effort, recovery=True, extra=effort.extra + weight)


def _heavy_items(guard: Guard) -> tuple[Part, ...]:
    carried = (weapon_named(guard.weapon), weapon_named(guard.armour))
    return tuple(Part(each.name, -1) for each in carried if each and HEAVY in each.qualities)


def conclude(guard: Guard, trial: Trial) -> Outcome[Guard]:
    """Apply the result, and remember what a second chance would need to take it back."""
    before = snapshot(guard, trial.effort)
    guard, events = settle(guard, trial.effort, trial.passed, trial.margin)
    if trial.passed and trial.curing:
        guard = guard.with_condition(trial.curing, on=False)
        events.insert(0, condition_changed(guard, trial.curing))
    return replace(guard, latest=LatestTest(trial, before, snapshot(guard, trial.effort))), events


def snapshot(guard: Guard, effort: Effort) -> Snapshot:
    marks = next((wise.marks for wise in guard.wises if wise.name == effort.wise), ())
    nature = guard.record(Ability.NATURE)
    return Snapshot(guard.record(effort.tested), nature, guard.tax, guard.trait_owed, marks)


@dataclass(frozen=True)
class ConditionChanged(Event):
    kind = "condition_changed"

    who: str
    condition: str
    held: bool


def condition_changed(guard: Guard, condition: Condition) -> Event:
    held = condition in guard.conditions
    return ConditionChanged(who=guard.name, condition=condition.label, held=held)


def _rolled(guard: Guard, trial: Trial, roll: pools.Roll, theirs: tuple[int, ...] = ()) -> Event:
    effort = trial.effort
    return TestRolled(
        who=guard.name,
        what=NAMES[effort.tested],
        parts=pools.labelled(roll.parts),
        faces=trial.faces,
        doubled=trial.sixes is Sixes.DOUBLE,
        successes=trial.successes,
        obstacle=trial.obstacle,
        versus=trial.versus,
        theirs=theirs,
        passed=trial.passed,
        margin=trial.margin,
        checks=pools.CHECKS_EARNED[effort.trait_use] if effort.trait else 0,
        curing=trial.curing.label if trial.curing else "",
    )
