"""Making a mouse with points. A build can be reviewed at any stage, but must end up legal."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from rules.outcomes import Event, Outcome, Refusal
from rules.savage import derived, requirements
from rules.savage.background import Background
from rules.savage.catalogue.edges import EDGES, GROUPS
from rules.savage.catalogue.hindrances import HINDRANCES, MAJOR
from rules.savage.catalogue.weapons import WEAPONS
from rules.savage.mouse import Mouse
from rules.savage.traits import DICE, Attribute, Die, Rank, Skill, stepped

FREE_DIE: Die = 6
FREE_SKILLS = (Skill.FIGHTING, Skill.CRAFT, Skill.NOTICE, Skill.STEALTH)
FREE_EDGE = "guard-mouse"
ELDERS_POINTS = 5
MOST_MINORS = 2
MOST_HINDRANCE_POINTS = 4
# The Hindrance points that an Edge or an attribute step costs. A skill point costs one.
PRICE = 2
EDGES_ON_OFFER = {
    title: [edge for edge in edges if edge.key != FREE_EDGE]
    for title, edges in GROUPS.items()
    if edges[0].rank is Rank.NOVICE
}


@dataclass(frozen=True)
class Build:
    """What the player has picked. A trait that is left out is at its free die."""

    name: str = ""
    attributes: Mapping[Attribute, Die] = field(default_factory=dict)
    skills: Mapping[Skill, Die] = field(default_factory=dict)
    hindrances: tuple[str, ...] = ()
    edges: tuple[str, ...] = ()
    weapon: str = "sword"
    armour: tuple[str, ...] = ()
    background: Background = field(default_factory=Background)


@dataclass(frozen=True)
class Budget:
    given: int
    spent: int

    @property
    def left(self) -> int:
        return max(self.given - self.spent, 0)

    @property
    def over(self) -> int:
        return max(self.spent - self.given, 0)


@dataclass(frozen=True)
class Review:
    """Whatever is over on attributes and skills is paid for with Hindrance points."""

    mouse: Mouse
    attributes: Budget
    skills: Budget
    hindrances: Budget
    problems: tuple[str, ...]


def skill_cost(mouse: Mouse, skill: Skill) -> int:
    free = FREE_DIE if skill in FREE_SKILLS else 0
    bought = [die for die in DICE if free < die <= mouse.skills.get(skill, 0)]
    return sum(1 if die <= mouse.attributes[skill.attribute] else 2 for die in bought)


def review(build: Build) -> Review:
    mouse = _mouse(build)
    steps = sum(DICE.index(die) for die in build.attributes.values())
    attributes = Budget(3 if mouse.has("tenderpaw") else 5, steps)
    skills = _skill_budget(mouse)
    majors = sum(HINDRANCES[key] in MAJOR for key in mouse.hindrances)
    minors = len(mouse.hindrances) - majors
    earned = 2 * majors + minors
    owed = PRICE * (attributes.over + len(mouse.edges) - 1) + skills.over
    hindrances = Budget(min(2 * majors + min(minors, MOST_MINORS), MOST_HINDRANCE_POINTS), owed)
    problems = list(_clashes(mouse))
    if minors > MOST_MINORS or earned > MOST_HINDRANCE_POINTS:
        problems.append("Take at most two Major Hindrances, or one Major and two Minor.")
    if hindrances.over:
        problems.append(_overspending(attributes, skills, len(mouse.edges) - 1, hindrances))
    problems += [requirements.objection(mouse, EDGES[key], Rank.NOVICE) for key in mouse.edges]
    return Review(mouse, attributes, skills, hindrances, tuple(filter(None, problems)))


@dataclass(frozen=True)
class SwornIn(Event):
    kind = "sworn_in"

    who: str
    craft: str


def create(build: Build) -> Outcome[Mouse]:
    reviewed = review(build)
    if reviewed.problems:
        raise Refusal(" ".join(reviewed.problems))
    if not build.name:
        raise Refusal("A mouse needs a name.", about="name")
    return reviewed.mouse, [SwornIn(who=build.name, craft=build.background.craft)]


def _mouse(build: Build) -> Mouse:
    attributes: dict[Attribute, Die] = {each: build.attributes.get(each, 4) for each in Attribute}
    if "elderly" in build.hindrances:
        for frail in (Attribute.STRENGTH, Attribute.VIGOR):
            attributes[frail] = stepped(attributes[frail], -1)
    free = {each: max(FREE_DIE, build.skills.get(each, FREE_DIE)) for each in FREE_SKILLS}
    cloak = () if "tenderpaw" in build.hindrances else ("heavy-cloak",)
    mouse = Mouse(
        build.name,
        attributes,
        {**build.skills, **free},
        build.background,
        hindrances=tuple(dict.fromkeys(build.hindrances)),
        weapons=(WEAPONS[build.weapon],),
        armour=tuple(dict.fromkeys(cloak + build.armour)),
    )
    for key in dict.fromkeys((FREE_EDGE, *build.edges)):
        mouse = requirements.gain(mouse, key)
    return replace(mouse, bennies=derived.session_bennies(mouse))


def _skill_budget(mouse: Mouse) -> Budget:
    given = 10 if mouse.has("tenderpaw") else 15
    spent = sum(skill_cost(mouse, skill) for skill in mouse.skills)
    if not mouse.has("elderly"):
        return Budget(given, spent)
    # An elder's extra points are only for Smarts skills, so they count once spent on those.
    learned = sum(skill_cost(mouse, each) for each in Skill if each.attribute is Attribute.SMARTS)
    return Budget(given + min(learned, ELDERS_POINTS), spent)


def _clashes(mouse: Mouse) -> Iterator[str]:
    for key in mouse.hindrances:
        if key.endswith("-minor") and mouse.has(major := key.replace("-minor", "-major")):
            yield f"Take {HINDRANCES[key].name} or {HINDRANCES[major].name}, not both."
    if mouse.has("tenderpaw") and mouse.is_cloaked:
        yield "A Tenderpaw has not earned a cloak."


def _overspending(attributes: Budget, skills: Budget, edges: int, hindrances: Budget) -> str:
    costs = {"attributes": PRICE * attributes.over, "skills": skills.over, "Edges": PRICE * edges}
    listed = ", ".join(f"{cost} for {what}" for what, cost in costs.items() if cost)
    return f"Hindrance points: you need {listed}, and have {hindrances.given}."
