from rules.mazerats.adventurer import Affliction, SpellSlot
from tests.support.mazerats import factories
from tests.support.routes.route import GM, HIDDEN, OWNER, Route

CREATION = factories.CREATION
ACT = Route("mazerats:nudge", "character", HIDDEN, OWNER, {"tally": "stress", "by": 1})
ROUTES = [
    ACT,
    Route("mazerats:tap", "character", HIDDEN, OWNER, {"stat": "will", "proficiency": 1}),
    Route("mazerats:check", "character stat", OWNER, OWNER),
    Route("mazerats:strike", "character first", HIDDEN, OWNER, {"dodge": 1}),
    Route("mazerats:attack", "character first", OWNER, OWNER),
    Route("mazerats:damage", "character", OWNER, OWNER, {"amount": 3}),
    Route("mazerats:part", "character part", OWNER, OWNER, {"injury": "crippled"}),
    Route("mazerats:afflict", "character", OWNER, OWNER, {"name": "Fever"}),
    Route("mazerats:silver", "character", OWNER, OWNER, {"silver": "+5"}),
    Route("mazerats:numbers", "character", OWNER, OWNER, {"armour": 1}),
    Route("mazerats:buy", "character", OWNER, OWNER, {"ware": "bedroll"}),
    Route("mazerats:consume", "character", HIDDEN, OWNER, {"supply": "water"}),
    Route("mazerats:light", "character", HIDDEN, OWNER, {"light": "torch"}),
    Route("mazerats:level-up", "character", OWNER, OWNER, {"stat": "will"}),
    Route("mazerats:lesson", "character", OWNER, OWNER, {"proficiency": "Lifting"}),
    Route("mazerats:add-proficiency", "character", OWNER, OWNER, {"proficiency": "Lifting"}),
    Route("mazerats:add-slot", "character", HIDDEN, OWNER),
    Route("mazerats:cast", "character first", HIDDEN, OWNER),
    Route("mazerats:details", "character", OWNER, OWNER, {"looks": "Tall"}),
    Route("mazerats:item", "character first", OWNER, OWNER, {"note": "Notched"}),
    Route("mazerats:proficiency", "character first", OWNER, OWNER, {"mastered": "on"}),
    Route("mazerats:slot", "character first", OWNER, OWNER, {"spell": "Slow Rain"}),
    Route("mazerats:affliction", "character first", OWNER, OWNER, {"name": "Asthma"}),
    Route("mazerats:strike-off", "character listing first", HIDDEN, OWNER),
    Route("mazerats:rest", "character", OWNER, OWNER),
    Route("mazerats:turn", "table", HIDDEN, GM),
    Route("mazerats:hazard", "table", HIDDEN, GM),
    Route("mazerats:travel", "table", HIDDEN, GM, {"place": "town"}),
    Route("mazerats:expedition", "table", GM, GM, {"weather": "Sleet"}),
    Route("mazerats:rest-party", "table", GM, GM),
    Route("mazerats:draw", "table", GM, GM),
    Route("mazerats:hat", "table", GM, GM, {"who": []}),
]


def furnish(world):
    factories.rewrite(
        world.sorrel,
        slots=(SpellSlot(1, "Borrowed Echo"),),
        afflictions=(Affliction(1, "A cough"),),
        levels_due=1,
        lessons_due=1,
    )
    return {"stat": "strength", "part": "left-leg", "listing": "items", "first": 1}
