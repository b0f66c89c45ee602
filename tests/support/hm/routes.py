from tests.support.reading import saved
from tests.support.routes.route import GM, HIDDEN, OWNER, Route

FELLOW = (200, 403, 200, 404, 404)
CREATION = {"topic_0": "Find my brother", "points_0": 3, "winter_0": "The Fallows"}
ACT = Route("hm:harm", "character", OWNER, OWNER, {"amount": 1})
FOE = {"name": "Rat", "dice": 3, "rating": 2}
ROUTES = [
    ACT,
    Route("hm:attempt", "character", OWNER, OWNER),
    Route("hm:cast", "character", OWNER, OWNER),
    Route("hm:better", "character", HIDDEN, OWNER, {"drive": 0}),
    Route("hm:recover", "character", OWNER, OWNER),
    Route("hm:get-over", "character", HIDDEN, OWNER),
    Route("hm:details", "character", OWNER, OWNER, {"calling": "Tunneller"}),
    Route("hm:stat", "character stat", OWNER, OWNER, {"digging": 2}),
    Route("hm:drives", "character", OWNER, OWNER, {"topic_1": "Get rich"}),
    Route("hm:winters", "character", OWNER, OWNER, {"age": 6}),
    Route("hm:winter", "character", OWNER, OWNER, {"place": "Fashar"}),
    Route("hm:face", "other", FELLOW, FELLOW),
    Route("hm:press", "character", HIDDEN, OWNER, {"drive": 0}),
    Route("hm:manoeuvre", "character", OWNER, OWNER),
    Route("hm:settle", "character", HIDDEN, OWNER, {"ending": "margin"}),
    Route("hm:faces", "table", GM, GM, {"lowest": 5}),
    Route("hm:refresh", "table", HIDDEN, GM),
    Route("hm:pass-winter", "table", GM, GM, {"place": "Fashar"}),
    Route("hm:struggle", "table", HIDDEN, GM, {"struggle": "chase"}),
    Route("hm:end-contest", "table", HIDDEN, GM),
    Route("hm:add-foe", "table", GM, GM, FOE),
    Route("hm:edit-foe", "table foe", GM, GM, {"dice": 4}),
    Route("hm:harm-foe", "table foe", HIDDEN, GM, {"amount": 1}),
    Route("hm:restore-foe", "table foe", HIDDEN, GM, {"amount": 1}),
    Route("hm:remove-foe", "table foe", HIDDEN, GM),
]


def furnish(world):
    """Sorrel is hurt, has just rolled, and is about to be beaten by a hurt rat."""
    gm, table, sorrel = world.gm, world.table.slug, world.sorrel.slug
    saved(gm.submit("hm:add-foe", table, **FOE))
    saved(gm.post("hm:harm-foe", table, 1, amount=1))
    saved(gm.post("hm:harm", sorrel, amount=3))
    saved(gm.post("hm:recover", sorrel, amount=2))
    saved(gm.roll("1 1 6 6 6", "hm:face", sorrel))
    saved(gm.roll("1 2 3", "hm:attempt", sorrel, drive=0))
    gm.post("real-dice", table)
    return {"stat": "brawn", "foe": 1}
