"""Taking Harm, and recovering from it."""

from dataclasses import dataclass, replace
from typing import TypeVar

from rules.hm.contenders import MOST_HARM, Contender, Harm, Standing
from rules.outcomes import Event, Outcome, Refusal

C = TypeVar("C", bound=Contender)


@dataclass(frozen=True)
class HarmTaken(Event):
    kind = "harm_taken"

    who: str
    amount: int
    magical: bool
    # Determination before and after.
    left: tuple[int, int]
    standing: Standing
    instant: bool


def take_harm(contender: C, amount: int, kind: Harm = Harm.ORDINARY) -> Outcome[C]:
    """More ordinary Harm at one stroke than the whole of Determination is an instant defeat."""
    if amount < 1:
        raise Refusal("Harm is at least 1.", about="amount")
    instant = kind is Harm.ORDINARY and amount > contender.determination
    hurt = replace(
        contender,
        harm=(contender.harm + (kind,) * amount)[:MOST_HARM],
        overwhelmed=contender.overwhelmed or instant,
    )
    taken = HarmTaken(
        who=hurt.name,
        amount=amount,
        magical=kind is Harm.MAGICAL,
        left=(contender.left, hurt.left),
        standing=hurt.standing,
        instant=instant,
    )
    return hurt, [taken]


@dataclass(frozen=True)
class Recovered(Event):
    kind = "recovered"

    who: str
    amount: int
    # Determination before and after.
    left: tuple[int, int]


def recover(contender: C, amount: int = 1, kind: Harm | None = None) -> Outcome[C]:
    """Clears the latest points of one kind, or of either."""
    places = [at for at, point in enumerate(contender.harm) if kind in (None, point)]
    if not places:
        raise Refusal(f"{contender.name} has no such Harm to recover from.")
    if amount < 1:
        raise Refusal("Recover at least 1.", about="amount")
    cleared = places[-amount:]
    kept = tuple(point for at, point in enumerate(contender.harm) if at not in cleared)
    healed = replace(contender, harm=kept)
    left = (contender.left, healed.left)
    return healed, [Recovered(who=healed.name, amount=len(cleared), left=left)]


@dataclass(frozen=True)
class DefeatOutlived(Event):
    kind = "defeat_outlived"

    who: str


def get_over_defeat(contender: C) -> Outcome[C]:
    if not contender.overwhelmed:
        raise Refusal(f"{contender.name} has no instant defeat to get over.")
    return replace(contender, overwhelmed=False), [DefeatOutlived(who=contender.name)]
