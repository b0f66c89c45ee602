from campaigns import door
from campaigns.live.scene import Scene
from sheets.savage.documents import MICE, THE_FIGHT
from tests.cast import Table
from tests.rules.savage.mice import mouse
from world.savage.pot import THE_POT


class Patrol(Table):
    """A table of Savage Mouse Guard, with one player and no mice yet."""

    def __init__(self):
        super().__init__(game="savage")
        self.player = self.join("Robin")

    def enlist(self, player=None, **sheet):
        """Takes what `mouse` does, and gives the slug."""
        seat = (player or self.player).seat
        return door.perform(seat, lambda action: MICE.enlist(action, mouse(**sheet)).key).leads_to

    def sheet(self, slug):
        return MICE.everyone(Scene(self.campaign))[slug].sheet

    @property
    def fight(self):
        return THE_FIGHT.whole(Scene(self.campaign))

    @property
    def pot(self):
        return THE_POT.whole(Scene(self.campaign)).bennies
