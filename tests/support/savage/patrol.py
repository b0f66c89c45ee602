from campaigns import door
from campaigns.state import CampaignState
from sheets.savage.documents import MICE, THE_FIGHT
from sheets.savage.gm.pot import THE_POT
from tests.support.cast import Table
from tests.support.savage.mice import mouse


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
        return MICE.everyone(CampaignState(self.campaign))[slug].sheet

    @property
    def fight(self):
        return THE_FIGHT.whole(CampaignState(self.campaign))

    @property
    def pot(self):
        return THE_POT.whole(CampaignState(self.campaign)).bennies
