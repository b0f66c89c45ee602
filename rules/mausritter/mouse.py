"""A mouse or a follower, as the rules see one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from rules.mausritter.inventory import Inventory
from rules.mausritter.scores import ATTRIBUTES, HIGHEST_SCORE, Score, Stat
from rules.outcomes import Event, Outcome, Refusal

TURNS_TO_LIVE = 6


class Footing(StrEnum):
    """Whether it can act. Critical damage puts a mouse down. Once tended, a rest gets it up."""

    UP = "up"
    DOWN = "down"
    TENDED = "tended"
    # These three apply to followers, and last until they are rallied.
    FLED = "fled"
    BROKEN = "broken"
    ROUTED = "routed"


class Calling(StrEnum):
    """Which rules a creature follows."""

    ADVENTURER = "adventurer"
    HIRELING = "hireling"
    WARBAND = "warband"
    # The Ghost Beetle: six slots, and nothing else.
    PHANTOM = "phantom"


@dataclass(frozen=True)
class Needs:
    """Food, sleep and wages. It holds no dates, so setting the clock changes none of it."""

    # Today. A new creature joins part-way through a day, and so starts with both.
    fed: bool = True
    slept: bool = True
    # Since the GM last settled the day's end.
    missed_meals: int = 0
    missed_rests: int = 0
    # Days of wages paid in advance. Negative when wages are owed.
    days_paid: int = 0
    # It has had a meal that no long rest has used yet.
    just_ate: bool = False
    # The length of a rest that it took on its own, for which the clock has yet to move.
    own_rest: str = ""
    # The length of a rest that it has just had with the party.
    party_rest: str = ""


@dataclass(frozen=True)
class Mouse:
    inventory: Inventory
    scores: Mapping[Stat, Score]
    level: int = 1
    xp: int = 0
    footing: Footing = Footing.UP
    calling: Calling = Calling.ADVENTURER
    # In pips a day for a hireling, and pips a week for a warband.
    wage: int = 0
    # Armour that a warband gets from its leader's magic sword.
    lent_armour: int = 0
    needs: Needs = Needs()
    # Turns spent down with nobody's help.
    untended: int = 0
    # Turns until a phantom fades.
    lasts: int = 0

    @property
    def name(self) -> str:
        return self.inventory.holder

    @property
    def hp(self) -> Score:
        return self.scores[Stat.HP]

    @property
    def dead(self) -> bool:
        return self.scores[Stat.STR].current == 0

    @property
    def armour(self) -> int:
        return self.inventory.armour + self.lent_armour

    @property
    def is_warband(self) -> bool:
        return self.calling is Calling.WARBAND

    @property
    def is_phantom(self) -> bool:
        return self.calling is Calling.PHANTOM

    @property
    def needs_rallying(self) -> bool:
        return self.footing in (Footing.FLED, Footing.BROKEN, Footing.ROUTED)

    @property
    def has_fled(self) -> bool:
        return self.footing is Footing.FLED and not self.dead

    @property
    def can_move(self) -> bool:
        """Whether it can walk. The party carries those who cannot."""
        is_up = self.footing not in (Footing.DOWN, Footing.TENDED)
        return is_up and all(self.scores[stat].current for stat in ATTRIBUTES)

    @property
    def is_dying(self) -> bool:
        return self.footing is Footing.DOWN and not self.dead

    @property
    def turns_to_live(self) -> int:
        return TURNS_TO_LIVE - self.untended

    @property
    def days_per_wage(self) -> int:
        return 7 if self.is_warband else 1

    def with_needs(self, **changes: Any) -> "Mouse":
        return replace(self, needs=replace(self.needs, **changes))

    def with_score(self, stat: Stat, score: Score) -> "Mouse":
        changed = replace(self, scores={**self.scores, stat: score})
        is_hurt = score.current < self.scores[stat].current
        return changed.done_resting() if is_hurt else changed

    def done_resting(self) -> "Mouse":
        """Once time has passed or it has been hurt, its next rest is a new one."""
        is_fresh = self.needs.own_rest or self.needs.party_rest
        return self.with_needs(own_rest="", party_rest="") if is_fresh else self

    def carrying(self, inventory: Inventory) -> "Mouse":
        return replace(self, inventory=inventory)

    def check_alive(self) -> None:
        if self.dead:
            raise Refusal(f"{self.name} is dead. If that is a mistake, correct STR by hand.")
        if self.is_phantom:
            raise Refusal(f"{self.name} can carry, and nothing else.")

    def check_present(self) -> None:
        if self.has_fled:
            raise Refusal(f"{self.name} has fled, and must be rallied first.")

    def check_able(self) -> None:
        """Refuse unless it can fight or work."""
        self.check_can_speak()
        if not self.can_move:
            raise Refusal(f"{self.name} cannot move at 0 DEX.")

    def check_can_speak(self) -> None:
        """Refuse unless it can read a spell aloud."""
        self.check_alive()
        self.check_present()
        if self.needs_rallying:
            raise Refusal(f"{self.name} is {self.footing}, and must be rallied first.")
        if self.footing is not Footing.UP:
            raise Refusal(f"{self.name} is incapacitated until tended and rested.")
        if not self.scores[Stat.WIL].current:
            raise Refusal(f"{self.name} is senseless at 0 WIL.")


@dataclass(frozen=True)
class ScoreChanged(Event):
    """`before` and `after` are each the current score and its maximum."""

    kind = "score_changed"

    who: str
    stat: Stat
    before: tuple[int, int]
    after: tuple[int, int]


@dataclass(frozen=True)
class Revived(Event):
    kind = "revived"

    who: str


def correct_score(
    mouse: Mouse, stat: Stat, *, current: int | None = None, maximum: int | None = None
) -> Outcome[Mouse]:
    """Set a score by hand. A new maximum alone keeps a full score full."""
    before = mouse.scores[stat]
    maximum = before.maximum if maximum is None else maximum
    if current is None:
        current = min(before.current, maximum) if before.missing else maximum
    if not 1 <= maximum <= HIGHEST_SCORE:
        raise Refusal(f"The maximum must be from 1 to {HIGHEST_SCORE}.", about="maximum")
    if current < 0:
        raise Refusal(f"{stat.name} cannot go below 0.")
    if current > maximum:
        raise Refusal(f"{stat.name} cannot go above its maximum of {maximum}.")
    if Score(current, maximum) == before:
        return mouse, []
    corrected = ScoreChanged(
        who=mouse.name,
        stat=stat,
        before=(before.current, before.maximum),
        after=(current, maximum),
    )
    after = mouse.with_score(stat, Score(current, maximum))
    if after.dead == mouse.dead:
        return after, [corrected]
    fate = (Revived if mouse.dead else WipedOut if mouse.is_warband else Died)(who=mouse.name)
    return after, [corrected, fate]


@dataclass(frozen=True)
class WipedOut(Event):
    kind = "wiped_out"

    who: str


@dataclass(frozen=True)
class Died(Event):
    kind = "died"

    who: str
