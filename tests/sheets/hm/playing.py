"""A table of HM, with mice that the rules' tests know."""

from campaigns import door
from campaigns.live.scene import Scene
from rules.outcomes import event
from sheets.hm.store import SHEETS
from tests.cast import Table
from tests.rules.hm.mice import teasel
from world.hm.store import CONTEST


class HmTable(Table):
    """Robin, the `player`, plays Teasel, whose slug is `teasel`."""

    def __init__(self, **changes):
        super().__init__(game="hm")
        self.player = self.join("Robin")
        self.teasel = self.enlist(teasel(**changes))

    def enlist(self, mouse):
        def deed(action):
            action.log(event("mouse_made", who=mouse.name, winters=len(mouse.winters)))
            return SHEETS.enlist(action, mouse).key

        return door.perform(self.player.seat, deed).leads_to

    def mouse(self, slug=None):
        return SHEETS.everyone(Scene(self.campaign))[slug or self.teasel].sheet

    @property
    def contest(self):
        return CONTEST.whole(Scene(self.campaign))
