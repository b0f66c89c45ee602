from dataclasses import replace

from campaigns.links import issue_link
from campaigns.models import Knock
from rules.mausritter.mouse import Footing
from sheets.mausritter.models import Construction, LibraryCard, Mouse
from tests.support.factories import PlayerFactory, TableFactory
from tests.support.mausritter import builders
from tests.support.mausritter.factories import FollowerFactory, MouseFactory
from tests.support.reading import saved
from tests.support.routes.route import GM_REFUSED, OWNER_REFUSED, Stage
from tests.support.routes.table import PARTS, ROUTES
from tests.support.stored import last_entry

KIT = {
    "main-paw": "needle *",
    "off-paw": "spell-heal *",
    "body-1": "hungry",
    "body-2": builders.magic_sword(curse="fury"),
    "pack-1": "spear",
    "pack-2": "torches",
    "pack-3": "rations",
    "pack-5": "lantern *",
    "pack-6": "oil",
}


class World(Stage):
    """A table at which every route has something to work on."""

    routes = ROUTES

    def __init__(self):
        table = TableFactory()
        self.gm = table.gm
        self.owner = PlayerFactory(table=table, name="Robin")
        self.fellow = PlayerFactory(table=table, name="Ash")
        seat = self.owner.seat
        mouse = MouseFactory(
            table=table, player=self.owner, name="Sorrel", places=KIT, pips=20, xp=1000, HP=(3, 6)
        )
        fallen = MouseFactory(table=table, player=self.owner, name="Dock", STR=(4, 9))
        hob = FollowerFactory(leader=mouse, follower=builders.follower({"pack-1": "net"}))
        routed = replace(builders.warband(), footing=Footing.BROKEN)
        broken = FollowerFactory(leader=fallen, follower=routed)
        Mouse.objects.filter(pk=fallen.row.pk).update(footing="down")
        mouse.carrier.cards.filter(key="spear").update(used=True)
        mouse.carrier.cards.filter(key="lantern").update(lit=True)
        site = Construction.objects.create(character=mouse.character, name="Burrow", poor=1)
        self.gm.post("mausritter:keep-card", *table.card(hob, "pack-1"))
        self.owner.post("mausritter:mark", *table.card(mouse, "pack-2"), dots=1)
        self.parts = {
            "table": table.slug,
            "invite": table.campaign.invite_token,
            "link": issue_link(seat),
            "seat": seat.pk,
            "other_seat": self.fellow.seat.pk,
            "knock": Knock.objects.create(seat=seat, browser="lost").pk,
            "entry": last_entry().pk,
            "mouse": mouse.character.slug,
            "carrier": mouse.id,
            "fallen": fallen.character.slug,
            "patient": fallen.id,
            "follower": hob.character.slug,
            "broken": broken.character.slug,
            "site": site.pk,
            "by_section": LibraryCard.objects.latest("pk").pk,
            "solo": self.owner.roll_solo("Drifter").slug,
            **{card.face.key: card.id for card in mouse.inventory.cards},
            **{"stat": "dex", "colour": "tan", "pattern": "solid", "detail": "plain"},
            **{"ware": "twig", "sort": "condition"},
        }
        for part in PARTS:
            self.parts |= part.furnish(table, self.parts)
        self.subjects = ["full", *(self.parts[part] for part in ("mouse", "lore", "secret_page"))]

    def clear_the_way(self, route):
        """Nobody rests or travels in a fight or with a mouse dying, or forages in a site."""
        if route.post in (GM_REFUSED, OWNER_REFUSED):
            saved(self.gm.post("mausritter:end-fight", self.parts["table"], dice_by_server="on"))
            saved(self.gm.post("mausritter:tend", self.parts["fallen"]))
        if route.name == "mausritter:forage":
            saved(self.gm.submit("mausritter:whereabouts", self.parts["table"], setting="wild"))
