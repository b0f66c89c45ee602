"""Factories for Mouse Guard's sheets and conflicts, and for a table that plays it."""

import factory

from campaigns import door
from rules.mouseguard.conflicts import teams
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.guard import Guard
from rules.mouseguard.ranks import Rank
from rules.mouseguard.ratings import Rating
from rules.mouseguard.recruitment.review import GuardRecruited
from rules.mouseguard.traits import Trait
from rules.mouseguard.wises import Wise
from sheets.documents.party import Member
from sheets.mouseguard.documents import SHEETS
from tests.support.factories import PlayerFactory, TableFactory
from tests.support.mouseguard.outpost import Outpost

ABILITIES = {"nature": 4, "will": 4, "health": 4, "resources": 3, "circles": 3}
SKILLS = {"scout": 3, "fighter": 4, "cook": 2}


class GuardFactory(factory.Factory):
    """A sheet, which is not stored. Change one rating with `ratings__scout=Rating(5)`."""

    class Meta:
        model = Guard

    name = "Sorrel"
    rank = Rank.PATROL_GUARD
    age = 24
    ratings = factory.Dict({key: Rating(value) for key, value in (ABILITIES | SKILLS).items()})
    wises = (Wise("Owl-wise"),)
    traits = (Trait("Bold"), Trait("Alert", 2), Trait("Calm", 3))


class ConflictFactory(factory.Factory):
    """A fight that waits for its scripts, with Sorrel against a weasel. Both started at 10."""

    class Meta:
        model = Conflict

    class Params:
        now = 8
        weapon = ""
        their_weapon = ""
        favoured = None
        lost = ()

    @factory.lazy_attribute
    def patrol(self):
        sorrel = teams.Member(
            "Sorrel", "sorrel", weapon=self.weapon, favoured=self.favoured, lost=self.lost
        )
        return teams.Team("The patrol", "Hold the ford", (sorrel,), start=10, disposition=self.now)

    @factory.lazy_attribute
    def opposition(self):
        weasel = teams.Member("Weasel", rating=3, weapon=self.their_weapon)
        return teams.Team("Weasel", "Cross it", (weasel,), start=10, disposition=self.now)


class MouseFactory(factory.Factory):
    """A player's mouse, enlisted by a logged action."""

    class Meta:
        model = Member

    player = factory.SubFactory(PlayerFactory, table__game="mouseguard")
    sheet = factory.SubFactory(GuardFactory)

    @classmethod
    def _create(cls, model_class, player, sheet):
        enlisted = []

        def apply(action):
            action.log(GuardRecruited(who=sheet.name, rank="", home=""))
            enlisted.append(SHEETS.enlist(action, sheet))

        door.perform(player.seat, apply)
        return enlisted.pop()


class OutpostFactory(TableFactory):
    """Robin plays Sorrel, who has no second chances, and Ash plays Burr."""

    class Meta:
        model = Outpost

    name = "The Ford"
    game = "mouseguard"

    @factory.post_generation
    def patrol(table, create, extracted):
        table.robin = PlayerFactory(table=table, name="Robin")
        table.ash = PlayerFactory(table=table, name="Ash")
        sorrel = GuardFactory(name="Sorrel", fate=0, persona=0, traits=())
        table.sorrel = MouseFactory(player=table.robin, sheet=sorrel).key
        table.burr = MouseFactory(player=table.ash, sheet__name="Burr").key
