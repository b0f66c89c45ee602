"""What a player has chosen so far, and what each step allows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.mouseguard.guard import Fur, Ties
from rules.mouseguard.ranks import GRANTS, Rank
from rules.mouseguard.skills import SKILLS, SkillGroup, skills_of
from rules.mouseguard.traits import TRAITS

CLOAKS = ("Green", "Red", "Blue", "Gold", "Purple", "Orange", "Brown", "Grey")


class Pick(NamedTuple):
    """A step that adds 1 to a skill or a trait, and does so twice for some ranks."""

    title: str
    among: tuple[str, ...]
    twice_for: tuple[Rank, ...] = ()

    def times(self, rank: Rank) -> int:
        return 2 if rank in self.twice_for else 1


_TRADES = skills_of(SkillGroup.TRADE)
_FIRST_AND_LAST = (Rank.TENDERPAW, Rank.GUARD_CAPTAIN)
_SENIOR = (Rank.PATROL_LEADER, Rank.GUARD_CAPTAIN)

SKILL_PICKS = {
    "home_skill": Pick("Hometown skill", tuple(SKILLS)),
    "talent": Pick("Natural talent", tuple(SKILLS), _FIRST_AND_LAST),
    "parents_trade": Pick("Parents’ trade", _TRADES, (Rank.TENDERPAW,)),
    "social": Pick("Way with words", skills_of(SkillGroup.SOCIAL), _SENIOR),
    "apprenticeship": Pick("Apprenticeship", _TRADES),
    "mentoring": Pick("Mentor’s lesson", skills_of(SkillGroup.GUARD), _FIRST_AND_LAST),
    "specialty": Pick("Specialty", tuple(SKILLS)),
}
TRAIT_PICKS = {
    "home_trait": Pick("Hometown trait", TRAITS),
    "born_trait": Pick("Natural trait", TRAITS, (Rank.TENDERPAW, *_SENIOR)),
}
PICKS = SKILL_PICKS | TRAIT_PICKS


def rank_skills(rank: Rank) -> tuple[str, ...]:
    return skills_of(SkillGroup.GUARD) + GRANTS[rank].other_skills


@dataclass(frozen=True)
class Choices:
    name: str = ""
    rank: Rank = Rank.GUARDMOUSE
    age: int | None = None
    # The questions answered with a yes.
    answers: tuple[str, ...] = ()
    home: str = ""
    picks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The rank's points, by skill.
    points: Mapping[str, int] = field(default_factory=dict)
    wises: tuple[str, ...] = ()
    fur: Fur = Fur.BROWN
    cloak: str = ""
    weapon: str = ""
    armour: str = ""
    gear: str = ""
    belief: str = ""
    instinct: str = ""
    goal: str = ""
    ties: Ties = field(default_factory=Ties)

    def picked(self, step: str) -> tuple[str, ...]:
        return self.picks.get(step, ())

    @property
    def points_left(self) -> int:
        return GRANTS[self.rank].skill_points - sum(self.points.values())
