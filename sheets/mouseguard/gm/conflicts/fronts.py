"""Each side of the conflict, as one seat may see it and act for it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.state import CampaignState
from rules.mouseguard import pools
from rules.mouseguard.conflicts import odds, rolling
from rules.mouseguard.conflicts.conflict import Conflict, Stage
from rules.mouseguard.conflicts.moves import Footing
from rules.mouseguard.conflicts.scripts import first_present
from rules.mouseguard.conflicts.teams import SCRIPT_LENGTH, Member, Play, Side, Step, Team
from rules.mouseguard.efforts import Part
from rules.mouseguard.settings import Sixes
from sheets.mouseguard.gm.store import Mouse, on_patrol
from sheets.mouseguard.store import SETTINGS, SHEETS


class Fighter(NamedTuple):
    place: int
    member: Member
    mouse: Mouse | None
    is_own: bool
    is_present: bool


class Card(NamedTuple):
    """One of an exchange's three actions. Until it is revealed, only its side has its `step`."""

    play: Play | None = None
    step: Step | None = None
    is_live: bool = False


@dataclass(frozen=True)
class Front:
    state: CampaignState
    # As it is seen, and so without the other side's script.
    conflict: Conflict
    side: Side
    sealed: bool
    # The mice that the seat may change, and whether it may act as the GM.
    own: Collection[str]
    as_gm: bool

    @property
    def team(self) -> Team:
        return self.conflict.team(self.side)

    @property
    def fighters(self) -> list[Fighter]:
        present = self.team.present(on_patrol(self.state))
        return [
            Fighter(
                place,
                it,
                SHEETS.find(self.state, it.who or ""),
                is_own=self.as_gm or it.who in self.own,
                is_present=place in present,
            )
            for place, it in enumerate(self.team.members)
        ]

    @property
    def actor(self) -> Fighter:
        return self.fighters[self.team.play.actor]

    @property
    def is_own(self) -> bool:
        return any(fighter.is_own for fighter in self.fighters)

    @property
    def cards(self) -> list[Card]:
        plays = () if self.conflict.between_exchanges else self.team.plays
        rolling_now = self.conflict.stage is Stage.DICE
        cards = [Card(play, is_live=rolling_now and play is plays[-1]) for play in plays]
        mice = on_patrol(self.state)
        for step in self.team.script:
            cards.append(Card(step=Step(step.move, first_present(self.team, step.actor, mice))))
        return (cards + [Card()] * SCRIPT_LENGTH)[:SCRIPT_LENGTH]

    @property
    def last_cards(self) -> list[Card]:
        """The exchange that has just been played out, until the next begins."""
        return [Card(play) for play in self.team.plays if self.conflict.between_exchanges]

    @property
    def footing(self) -> Footing:
        return odds.footing(self.conflict, self.side)

    @property
    def is_due(self) -> bool:
        return odds.is_due(self.conflict, self.side)

    @property
    def doubled(self) -> bool:
        return SETTINGS.whole(self.state).sixes is Sixes.DOUBLE

    @property
    def pool(self) -> list[tuple[str, int]]:
        return [(part.label, part.dice) for part in self._parts()]

    @property
    def dice(self) -> int:
        return pools.size(self._parts())

    def _parts(self) -> tuple[Part, ...]:
        """What one tap would roll for the revealed action."""
        if (mouse := self.actor.mouse) is None:
            return rolling.plain_pool(self.conflict, self.side, mice=on_patrol(self.state))
        effort = rolling.usual_effort(self.conflict, mouse.key, on_patrol(self.state))
        return pools.gather(mouse.sheet, rolling.armed(self.conflict, effort))
