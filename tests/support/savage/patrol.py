"""A table of Savage Mouse Guard that can read back what is stored. `PatrolFactory` makes one."""

from campaigns.state import CampaignState
from sheets.savage.documents import SHEETS, THE_FIGHT, THE_POT
from tests.support.cast import Table


class Patrol(Table):
    def sheet(self, slug):
        return SHEETS.everyone(CampaignState(self.campaign))[slug].sheet

    @property
    def fight(self):
        return THE_FIGHT.whole(CampaignState(self.campaign))

    @property
    def pot(self):
        return THE_POT.whole(CampaignState(self.campaign)).bennies
