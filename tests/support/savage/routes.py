"""Sorrel is wounded, has just attacked, and holds the top card. An otter is at the ford."""

from tests.support.routes.route import ANYONE, GM, HIDDEN, NEVER, OWNER, SEATED, Route

# The rules refuse it as things stand, but only to those who may ask.
REFUSED = (422, 422, 403, 404, 404)
GM_REFUSED = (422, 403, 403, 404, 404)
ACE_OF_SPADES = 51

CREATION = {"agility": 8, "guts": 4, "hindrances": "heroic", "edges": "patrol-leader"}
ACT = Route("savage:bennies", "character", HIDDEN, OWNER, {"by": -1})
ROUTES = [
    ACT,
    Route("savage:portrait", "fur cloak", ANYONE, NEVER),
    Route("savage:trait", "character trait", OWNER, OWNER, {"modifier": -1}),
    Route("savage:attack", "character place trait", OWNER, OWNER),
    Route("savage:roll-damage", "character", HIDDEN, OWNER, {"raised": "on"}),
    Route("savage:run", "character", HIDDEN, OWNER),
    Route("savage:damage", "character", OWNER, OWNER, {"amount": 9}),
    Route("savage:rally", "character", HIDDEN, REFUSED),
    Route("savage:heal", "character", OWNER, OWNER, {"healer": "$other"}),
    Route("savage:mark", "character", HIDDEN, OWNER, {"shaken": "true", "fatigue": 1}),
    Route("savage:reroll", "character", HIDDEN, OWNER),
    Route("savage:soak", "character", HIDDEN, REFUSED),
    Route("savage:shake-off", "character", HIDDEN, REFUSED),
    Route("savage:give-benny", "character", OWNER, OWNER),
    Route("savage:experience", "character", OWNER, OWNER, {"xp": "+20"}),
    Route("savage:advance", "character", OWNER, OWNER, {"skills": "taunt"}),
    Route("savage:details", "character", OWNER, OWNER, {"ally": "The miller"}),
    Route("savage:traits", "character", OWNER, OWNER, {"vigor": 8}),
    Route("savage:features", "character", OWNER, OWNER, {"edges": "luck"}),
    Route("savage:gear", "character", OWNER, OWNER, {"gear": "Twine"}),
    Route("savage:adjustments", "character", OWNER, OWNER, {"pace": -1}),
    Route("savage:add-weapon", "character", OWNER, OWNER, {"weapon": "bow"}),
    Route("savage:weapon", "character place", OWNER, OWNER, {"name": "Thorn"}),
    Route("savage:drop-weapon", "character place", HIDDEN, OWNER),
    Route("savage:face", "character animal", HIDDEN, OWNER),
    Route("savage:award", "table", GM, GM),
    Route("savage:pot", "table", HIDDEN, GM, {"by": 1}),
    Route("savage:refresh", "table", HIDDEN, GM),
    Route("savage:fight", "table", SEATED, NEVER),
    Route("savage:deal", "table", HIDDEN, GM),
    Route("savage:give-card", "table", GM, GM, {"holder": "#1", "card": 0}),
    Route("savage:end-turn", "table card", HIDDEN, OWNER),
    Route("savage:end-fight", "table", HIDDEN, GM),
    Route("savage:add-animals", "table", GM, GM),
    Route("savage:animal", "table animal", GM, GM, {"parry": 6}),
    Route("savage:remove-animal", "table animal", HIDDEN, GM),
    Route("savage:hurt-animal", "table animal", GM, GM, {"amount": 9}),
    Route("savage:rally-animal", "table animal", HIDDEN, GM_REFUSED),
    Route("savage:shake-off-animal", "table animal", HIDDEN, GM_REFUSED),
    Route("savage:soak-animal", "table animal", HIDDEN, GM_REFUSED),
    Route("savage:maul", "table animal", GM, GM, {"mouse": "$other"}),
    Route("savage:frighten", "table animal", HIDDEN, GM),
]


def furnish(world):
    gm, table, sorrel = world.gm, world.table.slug, world.sorrel.slug
    gm.post("savage:mark", sorrel, wounds=1)
    gm.post("savage:experience", sorrel, xp=5)
    gm.post("savage:attack", sorrel, 0, "fighting")
    gm.submit("savage:add-animals", table, kind="otter")
    gm.post("savage:give-card", table, holder=sorrel, card=ACE_OF_SPADES)
    fixed = {"fur": "grey", "cloak": "red", "trait": "fighting"}
    return fixed | {"place": 0, "animal": 1, "card": ACE_OF_SPADES}
