"""XP, and the advances that it earns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.outcomes import Event, Outcome, Refusal
from rules.savage import requirements
from rules.savage.catalogue.edges import EDGES
from rules.savage.mouse import MOST_XP, Advance, Mouse
from rules.savage.traits import DICE, Attribute, Die, Rank, Skill, Trait, stepped

STEP = 5
LEGENDARY_STEP = 10
_BEFORE_LEGEND = Rank.LEGENDARY // STEP


def xp_for(number: int) -> int:
    """The XP that earns the advance of this number, counting from 1."""
    return STEP * min(number, _BEFORE_LEGEND) + LEGENDARY_STEP * max(number - _BEFORE_LEGEND, 0)


def earned(xp: int) -> int:
    """How many advances this much XP earns."""
    return min(xp, Rank.LEGENDARY) // STEP + max(xp - Rank.LEGENDARY, 0) // LEGENDARY_STEP


def due(mouse: Mouse) -> int:
    """How many advances are earned and not yet taken."""
    return max(earned(mouse.xp) - len(mouse.advances), 0)


def next_rank(mouse: Mouse) -> Rank:
    """An advance has the rank at which it was earned, however late it is taken."""
    return Rank.at(xp_for(len(mouse.advances) + 1))


def may_raise_attribute(mouse: Mouse) -> bool:
    return not any(
        advance.raised_attribute and Rank.at(xp_for(number)) is next_rank(mouse)
        for number, advance in enumerate(mouse.advances, 1)
    )


def cheap_skills(mouse: Mouse) -> list[Skill]:
    """The known skills that are below their attributes. One advance raises two of them."""
    known = (each for each in Skill if each in mouse.skills)
    return [each for each in known if mouse.skills[each] < mouse.attributes[each.attribute]]


def can_rise(mouse: Mouse, trait: Trait) -> bool:
    return mouse.die(trait) != DICE[-1]


@dataclass(frozen=True)
class XpChanged(Event):
    kind = "xp_changed"

    who: str
    before: int
    after: int
    due: int
    # The new rank, or blank if it has not changed.
    rank: str


def award(mouse: Mouse, xp: int) -> Outcome[Mouse]:
    if not 0 <= mouse.xp + xp <= MOST_XP:
        raise Refusal(f"XP runs from 0 to {MOST_XP}, and {mouse.name} has {mouse.xp}.", about="xp")
    after = replace(mouse, xp=mouse.xp + xp)
    changed = XpChanged(
        who=mouse.name,
        before=mouse.xp,
        after=after.xp,
        due=due(after),
        rank=after.rank.label if after.rank is not mouse.rank else "",
    )
    return after, [changed]


def take_edge(mouse: Mouse, key: str, *, approved: bool = False) -> Outcome[Mouse]:
    check_due(mouse)
    edge = EDGES[key]
    if key in mouse.edges:
        raise Refusal(f"{mouse.name} already has {edge.name}.", about="edge")
    if objection := requirements.objection(mouse, edge, next_rank(mouse)):
        raise Refusal(objection, about="edge")
    if edge.background and not approved:
        raise Refusal(f"After creation, {edge.name} takes the GM’s approval.", about="approved")
    return _advanced(requirements.gain(mouse, key), Advance(edge.name))


def raise_attribute(mouse: Mouse, attribute: Attribute) -> Outcome[Mouse]:
    check_due(mouse)
    if not may_raise_attribute(mouse):
        rank = next_rank(mouse).label
        raise Refusal(f"{mouse.name} has already raised an attribute at {rank} rank.")
    die = next_die(mouse, attribute)
    mouse = replace(mouse, attributes={**mouse.attributes, attribute: die})
    return _advanced(mouse, Advance(f"{attribute.label} d{die}", raised_attribute=True))


def raise_skills(mouse: Mouse, skills: Sequence[Skill]) -> Outcome[Mouse]:
    """Buys a new skill, or a step in one at or above its attribute, or in two below theirs."""
    check_due(mouse)
    raised = {skill: next_die(mouse, skill) for skill in skills}
    if sum(1 if skill in cheap_skills(mouse) else 2 for skill in raised) != 2:
        raise Refusal("Pick two skills below their attributes, or one other skill.", about="skills")
    bought = " and ".join(f"{skill.label} d{die}" for skill, die in raised.items())
    return _advanced(replace(mouse, skills={**mouse.skills, **raised}), Advance(bought))


def next_die(mouse: Mouse, trait: Trait) -> Die:
    die = mouse.die(trait)
    if not can_rise(mouse, trait):
        raise Refusal(f"{trait.label} is already at d{die}.")
    return stepped(die, 1) if die else DICE[0]


def check_due(mouse: Mouse) -> None:
    if not due(mouse):
        needed = xp_for(len(mouse.advances) + 1)
        raise Refusal(f"{mouse.name}’s next advance comes at {needed} XP.")


@dataclass(frozen=True)
class Advanced(Event):
    kind = "advanced"

    who: str
    bought: str


def _advanced(mouse: Mouse, advance: Advance) -> Outcome[Mouse]:
    after = replace(mouse, advances=(*mouse.advances, advance))
    return after, [Advanced(who=mouse.name, bought=advance.bought)]
