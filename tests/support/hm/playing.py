"""A table of HM, with mice that the rules' tests know."""

from campaigns import door
from campaigns.state import CampaignState
from rules.hm.creation import MouseMade
from sheets.hm.gm.store import CONTEST
from sheets.hm.store import SHEETS
from tests.support.cast import Table
from tests.support.hm.mice import teasel


class HmTable(Table):
    """Robin, the `player`, plays Teasel, whose slug is `teasel`."""

    def __init__(self, **changes):
        super().__init__(game="hm")
        self.player = self.join("Robin")
        self.teasel = self.enlist(teasel(**changes))

    def enlist(self, mouse):
        def apply(action):
            action.log(MouseMade(who=mouse.name, winters=len(mouse.winters)))
            return SHEETS.enlist(action, mouse).key

        return door.perform(self.player.seat, apply).leads_to

    def mouse(self, slug=None):
        return SHEETS.everyone(CampaignState(self.campaign))[slug or self.teasel].sheet

    @property
    def contest(self):
        return CONTEST.whole(CampaignState(self.campaign))
