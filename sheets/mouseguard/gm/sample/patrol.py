"""The demo's mice. Each is recruited by the rules."""

from campaigns.door import Action
from rules.mouseguard.guard import Fur, Ties
from rules.mouseguard.ranks import Rank
from rules.mouseguard.recruitment.choices import Choices
from rules.mouseguard.recruitment.review import recruit
from sheets.mouseguard.gm.store import on_patrol
from sheets.mouseguard.store import SHEETS


def _picks(**steps: str) -> dict[str, tuple[str, ...]]:
    return {step: tuple(names.split(", ")) for step, names in steps.items()}


LEADER = Choices(
    name="Hawthorn",
    rank=Rank.PATROL_LEADER,
    age=38,
    answers=("hoards", "kin"),
    home="Fernside",
    picks=_picks(
        home_skill="weaver",
        talent="weather-watcher",
        parents_trade="weaver",
        social="orator, persuader",
        apprenticeship="cartographer",
        mentoring="pathfinder",
        specialty="pathfinder",
        home_trait="Stoic",
        born_trait="Leader, Stoic",
    ),
    points={"fighter": 2, "hunter": 2, "pathfinder": 2, "weather-watcher": 2, "persuader": 1},
    wises=("Trail-wise", "Rain-wise", "Snake-wise", "Guard-wise"),
    fur=Fur.GREY,
    cloak="Blue",
    weapon="Staff",
    gear="Maps in an oilskin, the post for Reedwater",
    belief="A patrol is only as quick as its slowest mouse.",
    instinct="Count heads at every crossing.",
    goal="Get the post to Reedwater before the river rises.",
    ties=Ties(mentor="Old Yarrow", friend="Comfrey the ferrymouse"),
)
FIGHTER = Choices(
    name="Bryony",
    rank=Rank.PATROL_GUARD,
    age=26,
    answers=("famous",),
    home="Flintgate",
    picks=_picks(
        home_skill="smith",
        talent="fighter",
        parents_trade="smith",
        social="deceiver",
        apprenticeship="armorer",
        mentoring="hunter",
        specialty="hunter",
        home_trait="Fiery",
        born_trait="Brave",
    ),
    points={"fighter": 3, "hunter": 2, "scout": 2, "survivalist": 1},
    wises=("Weasel-wise", "Forge-wise", "Burrow-wise"),
    fur=Fur.RED,
    cloak="Gold",
    weapon="Axe",
    armour="Light Armour",
    gear="A whetstone",
    belief="Nothing that eats mice gets a second chance.",
    instinct="Step in front.",
    goal="See that Teasel comes home in one piece.",
    ties=Ties(parents="Ember and Slate, smiths", enemy="Nettle, who lost to her"),
)
TENDERPAW = Choices(
    name="Teasel",
    rank=Rank.TENDERPAW,
    age=15,
    answers=("afraid", "friendly"),
    home="Reedwater",
    picks=_picks(
        home_skill="boatcrafter",
        talent="scout, healer",
        parents_trade="cook, boatcrafter",
        social="persuader",
        apprenticeship="cook",
        mentoring="scout, hunter",
        specialty="healer",
        home_trait="Curious",
        born_trait="Nimble, Young",
    ),
    points={"scout": 1, "hunter": 1, "fighter": 1},
    wises=("River-wise",),
    fur=Fur.BLONDE,
    weapon="Sling",
    gear="A cooking pot, far too big",
    belief="A cloak is earned by being useful.",
    instinct="Taste it first.",
    goal="Show Reedwater what has become of me.",
    ties=Ties(mentor="Hawthorn"),
)
CAST = (LEADER, FIGHTER, TENDERPAW)


def arrive(action: Action, choices: Choices) -> None:
    guard, events = recruit(choices, list(on_patrol(action.state).values()))
    SHEETS.enlist(action, guard)
    action.log(*events)
