"""Mouse Guard's routes, as they answer in a winter session with a fight on."""

from rules.mouseguard.spending import CHARGE_COST
from rules.mouseguard.traits import Trait
from rules.mouseguard.wises import Wise, WiseMark
from sheets.mouseguard.traits import tag_of
from tests.support.routes.route import ANYONE, GM, HIDDEN, NEVER, OWNER, SEATED, Route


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
# For what those who may ask are refused just now: the fight waits for the patrol's script, and
# Sorrel has no failed test.
TOO_SOON = (422, 422, 403, 404, 404)
TOO_SOON_FOR_THE_GM = (422, 403, 403, 404, 404)
SCRIPT = {"move1": "attack", "move2": "defend", "move3": "feint"}

SHEET_ROUTES = [
    ACT,
    Route("mouseguard:test", "character skill", OWNER, OWNER, TEST),
    Route("mouseguard:quick-test", "character skill", HIDDEN, OWNER, TEST),
    Route("mouseguard:skills", "character", OWNER, HIDDEN),
    Route("mouseguard:recover", "character condition", OWNER, OWNER, {"tested": "will"}),
    Route("mouseguard:second-chance", "character", OWNER, TOO_SOON),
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
]
GM_ROUTES = [
    Route("mouseguard:conflict", "table", SEATED, NEVER),
    Route("mouseguard:start-conflict", "table", TOO_SOON_FOR_THE_GM, TOO_SOON_FOR_THE_GM),
    Route("mouseguard:their-disposition", "table", TOO_SOON_FOR_THE_GM, TOO_SOON_FOR_THE_GM),
    Route("mouseguard:disposition", "character", TOO_SOON, TOO_SOON),
    Route("mouseguard:reveal", "table", HIDDEN, TOO_SOON_FOR_THE_GM),
    Route("mouseguard:roll-action", "character", TOO_SOON, TOO_SOON),
    Route("mouseguard:quick-action", "character", HIDDEN, TOO_SOON),
    Route("mouseguard:resolve", "table", HIDDEN, (422, 422, 422, 404, 404)),
    Route("mouseguard:close-conflict", "table", HIDDEN, GM),
    Route("mouseguard:team", "table side", OWNER, HIDDEN),
    Route("mouseguard:team-goal", "table side", OWNER, OWNER, {"goal": "Hold the ford"}),
    Route("mouseguard:reinforce", "table side", GM, GM),
    Route("mouseguard:correct-disposition", "table side", GM, GM, {"now": 3}),
    Route("mouseguard:surrender", "table side", HIDDEN, OWNER),
    Route("mouseguard:arm", "table side place", OWNER, OWNER, {"weapon": "axe"}),
    Route("mouseguard:script", "table side", OWNER, OWNER, SCRIPT),
    Route("mouseguard:roll-plainly", "table side", TOO_SOON_FOR_THE_GM, TOO_SOON_FOR_THE_GM),
    Route("mouseguard:spend-manoeuvre", "table side", TOO_SOON, TOO_SOON),
    Route("mouseguard:seasons", "table", SEATED, NEVER),
    Route("mouseguard:begin-turn", "table", HIDDEN, GM, {"whose": "players"}),
    Route("mouseguard:rewards", "table", GM, GM),
    Route("mouseguard:next-season", "table", HIDDEN, GM),
    Route("mouseguard:set-date", "table", GM, GM, {"number": 3}),
    Route("mouseguard:set-weather", "table", GM, GM, {"weather": "snow"}),
    Route("mouseguard:watch-weather", "character", OWNER, OWNER),
    Route("mouseguard:foretell-weather", "character", TOO_SOON, TOO_SOON),
    Route("mouseguard:begin-winter", "table", HIDDEN, TOO_SOON_FOR_THE_GM),
    Route("mouseguard:winter-wise", "character", OWNER, OWNER, {"name": "Ice-wise"}),
    Route("mouseguard:winter-new-trait", "character", OWNER, OWNER, {"name": "Jaded"}),
    Route("mouseguard:winter-better-trait", "character", OWNER, OWNER, {"name": "Calm"}),
    Route("mouseguard:winter-promotion", "character", GM, GM, {"raised": "circles"}),
]
ROUTES = [*SHEET_ROUTES, *GM_ROUTES]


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
    return parts | looks | _furnish_the_table(world)


def _furnish_the_table(world):
    gm, table = world.gm, world.table.slug
    gm.submit("mouseguard:set-date", table, season="winter")
    gm.post("mouseguard:begin-winter", table)
    gm.submit("mouseguard:start-conflict", table, name="Weasel", mice=[world.sorrel.slug])
    for side in ("patrol", "opposition"):
        gm.post("mouseguard:correct-disposition", table, side, now=8, start=8)
    gm.submit("mouseguard:script", table, "opposition", **SCRIPT)
    world.subjects += [str(person.seat.pk) for person in (gm, world.owner)]
    return {"side": "patrol", "place": 0}
