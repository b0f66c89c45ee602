"""What is still to choose and what is not allowed. A recruit with neither may join."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.mouseguard.guard import Guard
from rules.mouseguard.ranks import GRANTS, Rank
from rules.mouseguard.recruitment.building import TOP_STARTING_RATING, build, skill_ratings
from rules.mouseguard.recruitment.choices import PICKS, TRAIT_PICKS, Choices, rank_skills
from rules.mouseguard.recruitment.questions import QUESTIONS
from rules.mouseguard.skills import NAMES
from rules.outcomes import Event, Outcome, Refusal


class Fault(NamedTuple):
    # A field of `Choices`, or the key of a pick.
    about: str
    reason: str
    # Against the rules, and not just unfinished.
    wrong: bool = True


def faults(choices: Choices, patrol: Sequence[Guard] = ()) -> list[Fault]:
    """`patrol` is the mice that the recruit would join."""
    return [
        *_details(choices),
        *_picks(choices),
        *_points(choices),
        *_specialty(choices, patrol),
        *_wises(choices),
        *_barred_traits(choices),
    ]


@dataclass(frozen=True)
class GuardRecruited(Event):
    kind = "guard_recruited"

    who: str
    rank: str
    home: str


def recruit(choices: Choices, patrol: Sequence[Guard] = ()) -> Outcome[Guard]:
    if found := faults(choices, patrol):
        first = max(found, key=lambda fault: fault.wrong)
        raise Refusal(first.reason, about=first.about)
    guard = build(choices)
    return guard, [GuardRecruited(who=guard.name, rank=guard.rank.label, home=guard.home)]


def barred(choices: Choices) -> dict[str, str]:
    """Each trait that an answer rules out, with that answer's words."""
    answered = (question for key, question in QUESTIONS.items() if key in choices.answers)
    return {trait: question.words for question in answered for trait in question.bars}


def _details(choices: Choices) -> Iterator[Fault]:
    grant = GRANTS[choices.rank]
    if choices.age is not None and not grant.youngest <= choices.age <= grant.oldest:
        ages = f"{grant.youngest} to {grant.oldest}"
        yield Fault("age", f"A {choices.rank.label} is {ages} seasons old.")
    if not choices.home:
        yield Fault("home", "Name your hometown.", wrong=False)
    if not choices.name:
        yield Fault("name", "Give your mouse a name.", wrong=False)
    if choices.rank is Rank.TENDERPAW and choices.cloak:
        yield Fault("cloak", "A Tenderpaw has not earned a cloak.")
    if choices.rank is not Rank.TENDERPAW and not choices.cloak:
        yield Fault("cloak", "Choose your cloak.", wrong=False)


def _picks(choices: Choices) -> Iterator[Fault]:
    for step, pick in PICKS.items():
        picked, times = choices.picked(step), pick.times(choices.rank)
        for key in picked:
            if key not in pick.among:
                yield Fault(step, f"{pick.title}: {NAMES.get(key, key)} is not on offer.")
        if len(picked) > times:
            yield Fault(step, f"{pick.title}: a {choices.rank.label} chooses only {times}.")
        elif left := times - len(picked):
            yield Fault(step, f"{pick.title}: choose {left}.", wrong=False)


def _points(choices: Choices) -> Iterator[Fault]:
    for key, points in choices.points.items():
        if points < 0 or (points and key not in rank_skills(choices.rank)):
            name = NAMES.get(key, key)
            yield Fault("points", f"A {choices.rank.label} cannot put {points} into {name}.")
    if (left := choices.points_left) > 0:
        yield Fault("points", f"Rank skills: spend {left} more.", wrong=False)
    elif left:
        yield Fault("points", f"Rank skills: that is {-left} too many.")
    for key, rating in skill_ratings(choices).items():
        if rating > TOP_STARTING_RATING:
            reason = (
                f"{NAMES[key]} would be {rating}, and no skill starts above {TOP_STARTING_RATING}."
            )
            yield Fault("points", reason)


def _specialty(choices: Choices, patrol: Sequence[Guard]) -> Iterator[Fault]:
    for mate in patrol:
        if mate.specialty and mate.specialty in choices.picked("specialty"):
            yield Fault("specialty", f"{NAMES[mate.specialty]} is already {mate.name}’s specialty.")


def _wises(choices: Choices) -> Iterator[Fault]:
    due = GRANTS[choices.rank].wises
    if len({name.casefold() for name in choices.wises}) < len(choices.wises):
        yield Fault("wises", "Each wise must be different.")
    if len(choices.wises) > due:
        yield Fault("wises", f"Wises: a {choices.rank.label} has only {due}.")
    elif left := due - len(choices.wises):
        yield Fault("wises", f"Wises: name {left} more.", wrong=False)


def _barred_traits(choices: Choices) -> Iterator[Fault]:
    bars = barred(choices)
    for step in TRAIT_PICKS:
        for trait in dict.fromkeys(choices.picked(step)):
            if trait in bars:
                yield Fault(step, f"You said “{bars[trait]}”, so you cannot start as {trait}.")
