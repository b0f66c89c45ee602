"""The five abilities and the skills: everything that can be tested, by its permanent key."""

from dataclasses import dataclass
from enum import StrEnum


class Ability(StrEnum):
    NATURE = "nature"
    WILL = "will"
    HEALTH = "health"
    RESOURCES = "resources"
    CIRCLES = "circles"


class SkillGroup(StrEnum):
    GUARD = "guard"
    SOCIAL = "social"
    TRADE = "trade"


@dataclass(frozen=True)
class Skill:
    name: str
    group: SkillGroup
    # What a beginner rolls: Will for mental work, and Health for physical work.
    root: Ability
    about: str


def _skills(group: SkillGroup, root: Ability, **about: str) -> dict[str, Skill]:
    return {
        key.replace("_", "-"): Skill(key.replace("_", " ").title(), group, root, words)
        for key, words in about.items()
    }


_LISTED = (
    _skills(
        SkillGroup.GUARD,
        Ability.HEALTH,
        fighter="blade and claw",
        hunter="tracking and besting beasts",
        survivalist="fire, water and a dry bed",
    )
    | _skills(
        SkillGroup.GUARD,
        Ability.WILL,
        healer="poultices and bedside care",
        instructor="passing a skill on",
        pathfinder="finding the way, or making one",
        scout="seeing without being seen",
        weather_watcher="reading the sky",
    )
    | _skills(
        SkillGroup.SOCIAL,
        Ability.WILL,
        deceiver="lies and bluffs",
        orator="moving a crowd",
        persuader="winning one mouse round",
    )
    | _skills(
        SkillGroup.TRADE,
        Ability.HEALTH,
        armorer="arms and mail",
        baker="loaves and cakes",
        boatcrafter="leaf boats and barges",
        brewer="ale and clean water",
        carpenter="joinery",
        glazier="panes, flasks and lenses",
        harvester="bringing in the crop",
        laborer="digging and hauling",
        miller="flour, mortar and paper",
        potter="jars and crocks",
        smith="the forge",
        stonemason="walls and arches",
        weaver="cloaks and blankets",
    )
    | _skills(
        SkillGroup.TRADE,
        Ability.WILL,
        administrator="laws and ledgers",
        apiarist="bees",
        archivist="the written record",
        cartographer="maps",
        cook="a hot meal",
        haggler="a better price",
        insectrist="beetles, ants and spiders",
        loremouse="the ways and speech of beasts",
        militarist="leading an army",
        scientist="how things work",
    )
)
SKILLS = dict(sorted(_LISTED.items()))
# The name of every ability and skill.
NAMES: dict[str, str] = {each.value: each.title() for each in Ability} | {
    key: skill.name for key, skill in SKILLS.items()
}


def skills_of(group: SkillGroup) -> tuple[str, ...]:
    return tuple(key for key, skill in SKILLS.items() if skill.group is group)
