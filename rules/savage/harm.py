"""What damage does, to mouse and animal alike."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from rules.documents import between
from rules.outcomes import Event, Outcome
from rules.savage.rolls import RAISE

INCAPACITATED = 4
MOST_DAMAGE = 999


class Spot(StrEnum):
    """Where a hit lands, and so which armour meets it."""

    BODY = "body"
    HEAD = "head"
    BARE = "bare"


@dataclass(frozen=True)
class Harm:
    wounds: Annotated[int, between(0, INCAPACITATED)] = 0
    shaken: bool = False

    @property
    def penalty(self) -> int:
        return min(self.wounds, INCAPACITATED - 1)

    def wounded(self, wounds: int) -> "Harm":
        return Harm(min(self.wounds + wounds, INCAPACITATED), shaken=True)


@dataclass(frozen=True)
class Blow:
    """The wounds of the latest hit, which may still be soaked."""

    before: Harm
    wounds: Annotated[int, between(1, MOST_DAMAGE)]
    tried: bool = False

    def soaked(self, successes: int) -> Harm:
        """Each success cancels a wound. Cancelling them all also ends being Shaken."""
        left = self.wounds - successes
        return self.before.wounded(left) if left > 0 else Harm(self.before.wounds)


def wounds_from(damage: int, toughness: int, harm: Harm) -> int:
    if damage < toughness:
        return 0
    return min(max((damage - toughness) // RAISE, int(harm.shaken)), MOST_DAMAGE)


def blow_from(damage: int, toughness: int, harm: Harm) -> Blow | None:
    wounds = wounds_from(damage, toughness, harm)
    return Blow(harm, wounds) if wounds else None


@dataclass(frozen=True)
class HitTaken(Event):
    kind = "hit_taken"

    who: str
    damage: int
    toughness: int
    wounds: int
    shaken: bool
    out: bool


def hit(
    who: str, harm: Harm, damage: int, toughness: int, *, falls_at: int = INCAPACITATED
) -> Outcome[Harm]:
    wounds = wounds_from(damage, toughness, harm)
    after = harm.wounded(wounds) if damage >= toughness else harm
    taken = HitTaken(
        who=who,
        damage=damage,
        toughness=toughness,
        wounds=wounds,
        shaken=damage >= toughness,
        out=after.wounds >= falls_at,
    )
    return after, [taken]


@dataclass(frozen=True)
class HarmChanged(Event):
    kind = "harm_changed"

    who: str
    before: int
    after: int
    was_shaken: bool
    shaken: bool


def changed(who: str, before: Harm, after: Harm) -> list[Event]:
    if before == after:
        return []
    return [
        HarmChanged(
            who=who,
            before=before.wounds,
            after=after.wounds,
            was_shaken=before.shaken,
            shaken=after.shaken,
        )
    ]
