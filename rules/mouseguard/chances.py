"""Second chances: what points, wises and traits can do once the dice have fallen short."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.dice import Dice
from rules.mouseguard import pools
from rules.mouseguard.guard import Guard
from rules.mouseguard.settings import SIDES, Sixes
from rules.mouseguard.skills import NAMES, Ability
from rules.mouseguard.testing import conclude, snapshot
from rules.mouseguard.trials import MOST_FACES, Chance, LatestTest, Trial
from rules.mouseguard.wises import WiseMark
from rules.outcomes import Event, Outcome, Refusal

CHECKS_FOR_YIELDING = 2


class Offer(NamedTuple):
    """A second chance that the mouse could take."""

    chance: Chance
    # The wise or trait that it calls on.
    source: str = ""


def offers(guard: Guard) -> list[Offer]:
    """There are none if the last test passed, or what it marked has changed since."""
    latest = guard.latest
    if not latest or latest.after != snapshot(guard, latest.trial.effort):
        return []
    trial = latest.trial
    if trial.passed or Chance.YIELD in trial.taken:
        return []
    found = []
    if guard.fate and trial.sixes is Sixes.OPEN and SIDES in trial.faces and not trial.effort.fate:
        found.append(Offer(Chance.OPEN_SIXES))
    if trial.misses:
        found += [Offer(Chance.WISE_FATE, wise.name) for wise in guard.wises if guard.fate]
        found += [Offer(Chance.WISE_PERSONA, wise.name) for wise in guard.wises if guard.persona]
        found += [Offer(Chance.TRAIT, trait.name) for trait in guard.traits if trait.gives_reroll]
    if trial.passed is None:
        found += [Offer(Chance.YIELD, trait.name) for trait in guard.traits]
    return [it for it in found if it.chance not in trial.taken and it.source not in trial.lost]


@dataclass(frozen=True)
class ChanceTaken(Event):
    """A second chance at the last test. `rolled` holds only the new dice."""

    kind = "chance_taken"

    who: str
    what: str
    chance: Chance
    source: str
    rolled: tuple[int, ...]
    doubled: bool
    successes: int
    obstacle: int
    passed: bool | None


def take(guard: Guard, offer: Offer, dice: Dice) -> Outcome[Guard]:
    """The new result replaces the old one, whose marks and tax are taken back."""
    if not guard.latest or offer not in offers(guard):
        raise Refusal("That cannot change the last test now.")
    trial = guard.latest.trial
    guard = _pay(_restored(guard, guard.latest), offer)
    trial, rolled = _rerolled(trial, offer.chance, f"{guard.name}: a second chance", dice)
    guard, events = conclude(guard, trial)
    taken = ChanceTaken(
        who=guard.name,
        what=NAMES[trial.effort.tested],
        chance=offer.chance,
        source=offer.source,
        rolled=rolled,
        doubled=trial.sixes is Sixes.DOUBLE,
        successes=trial.successes,
        obstacle=trial.obstacle,
        passed=trial.passed,
    )
    return guard, [taken, *events]


def _restored(guard: Guard, latest: LatestTest) -> Guard:
    """The sheet as it was before the test's result was marked."""
    effort, before = latest.trial.effort, latest.before
    if effort.wise:
        guard = guard.with_wise(replace(guard.wise(effort.wise), marks=before.wise_marks))
    ratings = {**guard.ratings, effort.tested: before.tested, Ability.NATURE.value: before.nature}
    return replace(guard, ratings=ratings, tax=before.tax, trait_owed=before.trait_owed)


def _pay(guard: Guard, offer: Offer) -> Guard:
    match offer.chance:
        case Chance.OPEN_SIXES:
            return guard.earning(fate=-1)
        case Chance.WISE_FATE:
            wise = guard.wise(offer.source).marked(WiseMark.FATE)
            return guard.with_wise(wise).earning(fate=-1)
        case Chance.WISE_PERSONA:
            wise = guard.wise(offer.source).marked(WiseMark.PERSONA)
            return guard.with_wise(wise).earning(persona=-1)
        case Chance.TRAIT:
            return guard.with_trait(replace(guard.trait(offer.source), spent=True))
        case Chance.YIELD:
            return guard.earning(checks=CHECKS_FOR_YIELDING)


def _rerolled(
    trial: Trial, chance: Chance, purpose: str, dice: Dice
) -> tuple[Trial, tuple[int, ...]]:
    """The test with its new faces, and those faces."""
    if chance is Chance.OPEN_SIXES:
        dropped, number = [], trial.faces.count(SIDES)
    else:
        dropped = trial.misses[: {Chance.WISE_FATE: 1, Chance.YIELD: 0}.get(chance)]
        number = len(dropped)
    rolled = pools.roll(number, purpose, dice)
    kept = tuple(face for place, face in enumerate(trial.faces) if place not in dropped)
    return replace(trial, faces=(kept + rolled)[:MOST_FACES], taken=(*trial.taken, chance)), rolled
