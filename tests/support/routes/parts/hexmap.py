from sheets.mausritter.gm.hexmap.models import Hex
from sheets.mausritter.gm.lore.models import Lore
from tests.support.routes.route import GM, GM_REFUSED, HIDDEN, NEVER, SEATED, Route

PIN = "table party_hex pinned_site"
ROUTES = [
    Route("mausritter:map", "table", SEATED, NEVER),
    Route("mausritter:map-begin", "table", HIDDEN, GM_REFUSED, {"blank": "on"}),
    Route("mausritter:map-edge", "table", GM, GM, {"blank": "on"}),
    Route("mausritter:hex", "table party_hex", SEATED, HIDDEN),
    Route("mausritter:hex-add", "table no_hex", HIDDEN, GM, {"blank": "on"}),
    Route("mausritter:hex-remove", "table hidden_hex", HIDDEN, GM),
    Route("mausritter:hex-roll", "table hidden_hex", HIDDEN, GM, {"part": "terrain"}),
    Route("mausritter:hex-edit", "table hidden_hex", GM, GM, {"difficult": "on"}),
    Route("mausritter:hex-note", "table party_hex", SEATED, SEATED, {"note": "Good berries"}),
    Route("mausritter:hex-reveal", "table hidden_hex", HIDDEN, GM),
    Route("mausritter:hex-hide", "table hidden_hex", HIDDEN, GM),
    # A fight is on.
    Route("mausritter:hex-travel", "table hidden_hex", HIDDEN, GM_REFUSED),
    Route("mausritter:hex-party", "table hidden_hex", HIDDEN, GM_REFUSED),
    Route("mausritter:hex-outside", "table party_hex", HIDDEN, GM_REFUSED),
    Route("mausritter:hex-enter", PIN, HIDDEN, GM_REFUSED),
    Route("mausritter:hex-pin", "table hidden_hex", GM, GM, {"lore": "$pinned_site"}),
    Route("mausritter:hex-roll-pin", "table hidden_hex", HIDDEN, GM, {"kind": "person"}),
    Route("mausritter:hex-unpin", PIN, HIDDEN, GM),
    Route("mausritter:hex-known", PIN, HIDDEN, GM, {"on": "on"}),
]


def furnish(table, parts):
    here = {"campaign": table.campaign, "column": 0}
    Hex.objects.create(**here, row=0, revealed=True, has_party=True)
    Hex.objects.create(**here, row=1)
    site = Lore.objects.create(**here, row=0, kind="site", name="The Old Kettle")
    return {"party_hex": "5050", "hidden_hex": "5051", "no_hex": "5049", "pinned_site": site.pk}
