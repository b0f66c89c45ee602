from rules.mouseguard.spending import CHARGE_COST
from rules.mouseguard.traits import Trait
from rules.mouseguard.wises import Wise, WiseMark
from sheets.mouseguard.traits import tag_of
from tests.support.mouseguard import gm_routes as mouseguard_table
from tests.support.routes.route import ANYONE, GM, HIDDEN, NEVER, OWNER, Route


class _Recruit(dict):
    """No two mice of a patrol may share a specialty, so each name is given one of its own."""

    specialties = {"Sorrel": "scout", "Burr": "healer", "Dock": "baker", "Drifter": "potter"}

    def __or__(self, more):
        return {"specialty": self.specialties.get(more.get("name"), "weaver"), **self, **more}


# A Guardmouse with Fighter 4, Pathfinder 3, Hunter 3, Cook 2, Bold and Calm.
CREATION = _Recruit(
    rank="guardmouse",
    home="Fernside",
    home_skill="cook",
    home_trait="Calm",
    talent="scout",
    parents_trade="smith",
    social="persuader",
    apprenticeship="carpenter",
    mentoring="fighter",
    points_fighter=2,
    points_pathfinder=2,
    points_hunter=2,
    wises=["Owl-wise", "Rain-wise"],
    born_trait="Bold",
    cloak="Green",
    weapon="Sword",
)
ACT = Route("mouseguard:nudge", "character", HIDDEN, OWNER, {"points": "fate", "by": 1})
TEST = {"obstacle": 2}
# Sorrel has no failed test to mend.
NOT_YET = (422, 422, 403, 404, 404)
ROUTES = [
    ACT,
    Route("mouseguard:test", "character skill", OWNER, OWNER, TEST),
    Route("mouseguard:quick-test", "character skill", HIDDEN, OWNER, TEST),
    Route("mouseguard:skills", "character", OWNER, HIDDEN),
    Route("mouseguard:recover", "character condition", OWNER, OWNER, {"tested": "will"}),
    Route("mouseguard:second-chance", "character", OWNER, NOT_YET),
    Route("mouseguard:condition", "character", HIDDEN, OWNER, {"condition": "sick", "on": "true"}),
    Route("mouseguard:rating", "character skill", OWNER, OWNER, {"value": 5}),
    Route("mouseguard:details", "character", OWNER, OWNER, {"home": "Flintgate"}),
    Route("mouseguard:convictions", "character", OWNER, OWNER, {"goal": "Cross the ford"}),
    Route("mouseguard:gear", "character", OWNER, OWNER, {"weapon": "Bow"}),
    Route("mouseguard:ties", "character", OWNER, OWNER, {"enemy": "Nettle"}),
    Route("mouseguard:add-trait", "character", OWNER, OWNER, {"name": "Tall"}),
    Route("mouseguard:trait", "character trait", OWNER, OWNER, {"level": 2}),
    Route("mouseguard:drop-trait", "character trait", HIDDEN, OWNER),
    Route("mouseguard:charge-trait", "character trait", HIDDEN, OWNER),
    Route("mouseguard:recharge-trait", "character trait", HIDDEN, OWNER),
    Route("mouseguard:add-wise", "character", OWNER, OWNER, {"name": "Mud-wise"}),
    Route("mouseguard:wise", "character wise", OWNER, OWNER, {"name": "Hawk-wise"}),
    Route("mouseguard:drop-wise", "character wise", HIDDEN, OWNER),
    Route(
        "mouseguard:reward-wise",
        "character wise",
        OWNER,
        OWNER,
        {"reward": "pass", "skill": "scout"},
    ),
    Route("mouseguard:sixes", "table", GM, GM, {"sixes": "open"}),
    Route("mouseguard:portrait", "fur cloak weapon", ANYONE, NEVER),
    *mouseguard_table.ROUTES,
]


def furnish(world):
    robin, sorrel = world.owner, world.sorrel.slug
    trait, wise = tag_of(Trait("Bold")), tag_of(Wise("Owl-wise"))
    robin.submit("mouseguard:trait", sorrel, trait, spent="on")
    robin.submit("mouseguard:wise", sorrel, wise, marks=list(WiseMark))
    robin.post("mouseguard:condition", sorrel, condition="angry", on="true")
    for _ in range(CHARGE_COST):
        robin.post("mouseguard:nudge", sorrel, points="checks", by=1)
    parts = {"skill": "fighter", "condition": "angry", "trait": trait, "wise": wise}
    looks = {"fur": "red", "cloak": "green", "weapon": "sword"}
    return parts | looks | mouseguard_table.furnish(world)
