"""The end of a session: Fate and Persona for how each mouse was played."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.mouseguard.guard import Guard
from rules.mouseguard.patrol import seasons
from rules.mouseguard.patrol.seasons import Mice
from rules.mouseguard.patrol.year import Year
from rules.outcomes import Event, Outcome, Refusal


class Reward(StrEnum):
    BELIEF = "belief"
    TOWARDS_GOAL = "towards-goal"
    INSTINCT = "instinct"
    AGAINST_BELIEF = "against-belief"
    GOAL = "goal"
    MVP = "mvp"
    WORKHORSE = "workhorse"
    EMBODIMENT = "embodiment"

    @property
    def label(self) -> str:
        return _LABELS.get(self, self.capitalize())


_LABELS = {
    Reward.BELIEF: "Acted on Belief",
    Reward.TOWARDS_GOAL: "Worked at Goal",
    Reward.INSTINCT: "Played Instinct",
    Reward.AGAINST_BELIEF: "Against Belief",
    Reward.GOAL: "Reached Goal",
    Reward.MVP: "MVP",
}
FOR_FATE = (Reward.BELIEF, Reward.TOWARDS_GOAL, Reward.INSTINCT)
FOR_PERSONA = tuple(reward for reward in Reward if reward not in FOR_FATE)
_FOR_ONE_MOUSE = (Reward.MVP, Reward.WORKHORSE)


@dataclass(frozen=True)
class RewardsGiven(Event):
    kind = "rewards_given"

    season: str
    session: int


def end_session(
    year: Year, mice: Mice, earned: Mapping[str, Collection[Reward]]
) -> Outcome[tuple[Year, Mice]]:
    """Traits are fresh again, and the season turns if this was its last session."""
    for reward in _FOR_ONE_MOUSE:
        if sum(reward in rewards for rewards in earned.values()) > 1:
            raise Refusal(f"Only one mouse can be the {reward.label}.")
    events: list[Event] = [RewardsGiven(season=year.season.label, session=year.session)]
    rested = {}
    for who, guard in mice.items():
        rested[who], given = _reward(guard, earned.get(who, ()))
        events += given
    if not ends_season(year):
        return (replace(year, session=year.session + 1), rested), events
    after, turned = seasons.turn_season(year, rested)
    return after, events + turned


def ends_season(year: Year) -> bool:
    return year.in_winter_session or year.session >= year.season.sessions


@dataclass(frozen=True)
class MouseRewarded(Event):
    kind = "mouse_rewarded"

    who: str
    fate: int
    persona: int
    reasons: list[str]


def _reward(guard: Guard, earned: Collection[Reward]) -> tuple[Guard, list[Event]]:
    guard = replace(guard, traits=tuple(trait.refreshed() for trait in guard.traits))
    # A second chance does not outlast the session.
    guard = replace(guard, latest=None)
    if not earned:
        return guard, []
    fate = sum(reward in earned for reward in FOR_FATE)
    persona = sum(reward in earned for reward in FOR_PERSONA)
    reasons = [reward.label for reward in Reward if reward in earned]
    given = MouseRewarded(who=guard.name, fate=fate, persona=persona, reasons=reasons)
    return guard.earning(fate=fate, persona=persona), [given]
