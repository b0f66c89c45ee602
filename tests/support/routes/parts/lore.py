from random import Random

from campaigns.models import Deletion
from rules.dice import RandomDice
from rules.mausritter.lore.sites import SITE
from sheets.mausritter.gm.lore.models import Lore, RollTable
from tests.support.routes.route import GM, GM_REFUSED, HIDDEN, NEVER, Route

ROUTES = [
    Route("mausritter:places", "table", GM, NEVER),
    Route(
        "mausritter:roll-lore", "table", HIDDEN, GM, {"kind": "event", "season": "", "mixed": ""}
    ),
    Route("mausritter:lore", "table lore", GM, NEVER),
    Route("mausritter:reroll-lore", "table lore", HIDDEN, GM),
    Route("mausritter:lore-notes", "table lore", HIDDEN, GM, {"base": "", "text": "Damp"}),
    Route("mausritter:arrive-at-lore", "table lore", GM, GM_REFUSED),
    Route("mausritter:delete-lore", "table lore", HIDDEN, GM),
    Route("mausritter:reroll-lore-part", "table lore lore_part", HIDDEN, GM),
    Route("mausritter:edit-lore-part", "table lore lore_part", GM, GM, {"text": "Voles"}),
    Route("mausritter:site-encounters", "table lore", HIDDEN, GM),
    Route("mausritter:add-room", "table lore", HIDDEN, GM),
    Route("mausritter:tick-room", "table lore room", HIDDEN, GM, {"on": "on"}),
    Route("mausritter:reroll-room", "table lore room", HIDDEN, GM),
    Route("mausritter:edit-room", "table lore room", GM, GM, {"creature": "A vole"}),
    Route("mausritter:remove-room", "table lore room", HIDDEN, GM),
    Route("mausritter:tables", "table", GM, NEVER),
    Route("mausritter:new-table", "table", GM, GM, {"name": "Smells", "entries": "Damp\nCat"}),
    Route("mausritter:starter-table", "table", HIDDEN, GM, {"kind": "rumours"}),
    Route("mausritter:roll-on-table", "table roll_table", HIDDEN, GM),
    Route("mausritter:edit-table", "table roll_table", GM, GM, {"name": "Gossip"}),
    Route("mausritter:delete-table", "table roll_table", HIDDEN, GM),
    Route("mausritter:reroll-entry", "table roll_table table_face", HIDDEN, GM),
    Route("mausritter:tell-entry", "table roll_table table_face", GM, GM),
]


def furnish(table, parts):
    campaign = table.campaign
    site = Lore(campaign=campaign, kind="site")
    site.results = SITE.roll(RandomDice(Random(1)), {})
    site.save()
    room = site.rooms.create(number=1, type="empty", feature="Moss")
    rumours = RollTable.objects.create(
        campaign=campaign, kind="rumours", name="Rumours", entries=list("abcdef")
    )
    spare = RollTable.objects.create(campaign=campaign, kind="other", name="Spare", entries=["a"])
    table.gm.post("mausritter:delete-table", table.slug, spare.pk)
    ids = {"lore": site.pk, "room": room.pk, "roll_table": rumours.pk}
    ids["deletion"] = Deletion.objects.latest("pk").pk
    return ids | {"lore_part": "inhabitants", "table_face": "2"}
