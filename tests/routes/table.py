"""Every route, and who may use it. A new route fails the tests until it has a row in ROUTES."""

from dataclasses import dataclass, field

# A status for each of these people, in this order.
PEOPLE = ("gm", "owner", "fellow", "neighbour", "stranger")
ANYONE = (200, 200, 200, 200, 200)
SEATED = (200, 200, 200, 404, 404)
OWNER = (200, 200, 403, 404, 404)
GM = (200, 403, 403, 404, 404)
SENT_ON = (302, 302, 302, 302, 302)
NEVER = (405, 405, 405, 405, 405)
HIDDEN = (405, 405, 405, 404, 404)


@dataclass
class Route:
    """`args` and any value in `data` that starts with $ name parts of the `World`."""

    name: str
    args: str
    get: tuple
    post: tuple
    data: dict = field(default_factory=dict)


CARD = "table carrier torches"
PAPER = {"name": "Pip", "str": 9, "dex": 9, "wil": 9, "hp": 3}
TUNNEL = {"tunnel": 1, "pay_diggers": ""}
ROUTES = [
    Route("healthz", "", ANYONE, NEVER),
    Route("home", "", ANYONE, SENT_ON, {"name": "Another"}),
    Route("join", "invite", (302, 302, 302, 200, 200), SENT_ON, {"name": "Wren"}),
    Route("knock", "invite", ANYONE, (200, 200, 200, 302, 302), {"seat": "$seat"}),
    Route("private-link", "link", (200, 302, 200, 200, 200), SENT_ON),
    Route("table", "table", SEATED, NEVER),
    Route("rename-campaign", "table", GM, GM, {"name": "Another"}),
    Route("archive-campaign", "table", HIDDEN, GM, {"on": "on"}),
    Route("delete-campaign", "table", GM, GM),
    Route("restore-campaign", "table", HIDDEN, GM),
    Route("invite", "table", SEATED, NEVER),
    Route("change-invite", "table", GM, GM),
    Route("answer-knock", "table knock", HIDDEN, GM, {"on": "on"}),
    Route("new-link", "table", NEVER, SEATED),
    Route("rename-seat", "table", SEATED, SEATED, {"name": "Wren"}),
    Route("real-dice", "table", HIDDEN, SEATED, {"on": "on"}),
    Route("remove-seat", "table seat", OWNER, OWNER),
    Route("revoke-links", "table seat", OWNER, OWNER),
    Route("set-role", "table seat", GM, GM, {"role": "gm"}),
    Route("say", "table", HIDDEN, SEATED, {"text": "Hello", "secret": "on"}),
    Route("earlier", "table entry", SEATED, NEVER),
    Route("undo", "table entry", HIDDEN, OWNER),
    Route("catch-up", "table", SEATED, NEVER),
    Route("party", "table", SEATED, NEVER),
    Route("my-character", "table", (302, 302, 302, 404, 404), NEVER),
    Route("roster", "table", SEATED, NEVER),
    Route("bring", "table", SEATED, (422, 200, 422, 404, 404), {"character": "$solo"}),
    Route("sheet", "mouse", SEATED, NEVER),
    Route("notes", "mouse", HIDDEN, OWNER, {"part": "notes", "base": "", "text": "Hello"}),
    Route("status", "mouse", OWNER, OWNER, {"status": "home"}),
    Route("hand-over", "mouse", GM, GM, {"seat": "$other_seat"}),
    Route("choose-table", "mouse", OWNER, HIDDEN),
    Route("delete-character", "mouse", OWNER, OWNER),
    Route("restore-character", "mouse", HIDDEN, OWNER),
    Route("mausritter:portrait", "colour pattern detail", ANYONE, NEVER),
    Route("mausritter:roll", "", ANYONE, ANYONE),
    Route("mausritter:roll", "table", SEATED, SEATED),
    Route("mausritter:paper", "", ANYONE, ANYONE, PAPER),
    Route("mausritter:paper", "table", SEATED, SEATED, PAPER),
    Route("mausritter:catalogue", "table", SEATED, OWNER, {"to": "$carrier", "key": "net"}),
    Route("mausritter:new-item", "table", SEATED, OWNER, {"to": "$carrier", "name": "Key"}),
    Route("mausritter:new-condition", "table", SEATED, OWNER, {"to": "$carrier", "name": "Wet"}),
    Route("mausritter:rest-party", "table", GM, GM),
    Route("mausritter:award", "table", GM, GM, {"xp": 5}),
    Route("mausritter:pips", "table carrier", OWNER, OWNER, {"pips": 5}),
    Route("mausritter:pass-pips", "table carrier", OWNER, OWNER, {"amount": 5}),
    Route("mausritter:move", CARD, HIDDEN, OWNER, {"to": "$carrier", "at": "pack-6"}),
    Route("mausritter:turn", "table carrier spear", HIDDEN, OWNER),
    Route("mausritter:give", CARD, OWNER, HIDDEN),
    Route("mausritter:mark", CARD, HIDDEN, OWNER, {"dots": 1}),
    Route("mausritter:eat-card", "table carrier rations", HIDDEN, OWNER),
    Route("mausritter:edit-card", CARD, OWNER, OWNER, {"name": "Candles"}),
    Route("mausritter:clear", "table carrier hungry", HIDDEN, OWNER),
    Route("mausritter:discard", CARD, HIDDEN, OWNER),
    Route("mausritter:save", "mouse stat", HIDDEN, OWNER, {"edge": "advantage"}),
    Route("mausritter:score", "mouse stat", OWNER, OWNER, {"current": 5}),
    Route("mausritter:nudge", "mouse stat", HIDDEN, OWNER, {"by": -1}),
    Route("mausritter:damage", "mouse", OWNER, OWNER, {"amount": 1}),
    Route("mausritter:tend", "fallen", HIDDEN, SEATED),
    Route("mausritter:rest", "mouse", OWNER, OWNER),
    Route("mausritter:eat", "mouse", HIDDEN, OWNER),
    Route("mausritter:experience", "mouse", OWNER, OWNER, {"xp": 5}),
    Route("mausritter:level-up", "mouse", OWNER, OWNER),
    Route("mausritter:details", "mouse", OWNER, OWNER, {"name": "Dock"}),
    Route("mausritter:more", "mouse", OWNER, HIDDEN),
    Route("mausritter:party-more", "table", GM, HIDDEN),
    Route("mausritter:card-more", CARD, OWNER, HIDDEN),
    Route("mausritter:attack", "table carrier needle", HIDDEN, OWNER, {"opening": "enhanced"}),
    Route("mausritter:choose-attack", "table carrier needle", OWNER, HIDDEN),
    Route("mausritter:oppose", "mouse stat", OWNER, OWNER, {"score": 9}),
    Route("mausritter:luck", "table", SEATED, SEATED),
    Route("mausritter:rally", "broken", HIDDEN, OWNER),
    Route("mausritter:roll-usage", "mouse", HIDDEN, OWNER),
    Route("mausritter:choose-usage", "mouse", OWNER, OWNER, {"cards": "$needle"}),
    Route("mausritter:repair", "table carrier needle", OWNER, OWNER),
    Route("mausritter:light", CARD, HIDDEN, OWNER),
    Route("mausritter:douse", "table carrier lantern", HIDDEN, OWNER),
    Route("mausritter:refill", "table carrier lantern", HIDDEN, OWNER),
    Route("mausritter:forage", "mouse", HIDDEN, OWNER),
    Route("mausritter:cast", "table carrier spell-heal", OWNER, OWNER, {"targets": "$patient"}),
    Route("mausritter:recharge", "table carrier spell-heal", OWNER, OWNER),
    Route("mausritter:new-spell", "table", SEATED, OWNER, {"to": "$carrier", "name": "Zap"}),
    Route("mausritter:magic-sword", "table", SEATED, OWNER, {"to": "$carrier"}),
    Route("mausritter:lift-curse", "table carrier magic-sword", HIDDEN, GM),
    Route("mausritter:shop", "mouse", OWNER, HIDDEN),
    Route("mausritter:buy", "mouse ware", OWNER, OWNER, {"to": "$carrier", "silvered": "on"}),
    Route("mausritter:sell", CARD, OWNER, OWNER),
    Route("mausritter:bank", "mouse", OWNER, OWNER, {"amount": 5}),
    Route("mausritter:donate", "mouse", OWNER, OWNER, {"amount": 10}),
    Route("mausritter:treasure", "table", SEATED, SEATED, {"found": 100, "to": "$carrier"}),
    Route("mausritter:recruit", "mouse", OWNER, OWNER, {"method": "pay"}),
    Route("mausritter:adopt", "mouse", OWNER, OWNER, {"name": "Tank"}),
    Route("mausritter:warband", "mouse", OWNER, OWNER, {"name": "The Burrs"}),
    Route("mausritter:wages", "follower", OWNER, OWNER),
    Route("mausritter:morale", "follower", OWNER, OWNER, {"loyal": "on"}),
    Route("mausritter:dismiss", "follower", OWNER, OWNER),
    Route("mausritter:leader", "follower", OWNER, OWNER, {"leader": "$patient"}),
    Route("mausritter:build", "mouse", OWNER, OWNER, TUNNEL | {"name": "Den"}),
    Route("mausritter:build", "mouse site", OWNER, OWNER, TUNNEL),
    Route("mausritter:upkeep", "mouse site", OWNER, OWNER),
    Route("mausritter:abandon", "mouse site", HIDDEN, OWNER),
    Route("mausritter:library", "table", GM, HIDDEN),
    Route("mausritter:library-new", "table sort", GM, GM, {"name": "Wet"}),
    Route("mausritter:library-edit", "table shelved", GM, GM, {"name": "Trawl"}),
    Route("mausritter:library-remove", "table shelved", HIDDEN, GM),
    Route("mausritter:keep-card", CARD, HIDDEN, GM),
]
