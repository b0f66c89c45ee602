"""The routes of conflicts and of the patrol's year, in a winter session with a fight on."""

from tests.support.routes.route import GM, HIDDEN, NEVER, OWNER, SEATED, Route

# The fight is waiting for the patrol's script, so these are refused to those who may ask.
TOO_SOON = (422, 422, 403, 404, 404)
TOO_SOON_FOR_THE_GM = (422, 403, 403, 404, 404)
SCRIPT = {"move1": "attack", "move2": "defend", "move3": "feint"}

ROUTES = [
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


def furnish(world):
    gm, table = world.gm, world.table.slug
    gm.submit("mouseguard:set-date", table, season="winter")
    gm.post("mouseguard:begin-winter", table)
    gm.submit("mouseguard:start-conflict", table, name="Weasel", mice=[world.sorrel.slug])
    for side in ("patrol", "opposition"):
        gm.post("mouseguard:correct-disposition", table, side, now=8, start=8)
    gm.submit("mouseguard:script", table, "opposition", **SCRIPT)
    world.subjects += [str(person.seat.pk) for person in (gm, world.owner)]
    return {"side": "patrol", "place": 0}
