"""A table of HM that can read back what is stored. `HmTableFactory` makes one."""

from campaigns.state import CampaignState
from sheets.hm.documents import CONTEST, SHEETS
from tests.support.cast import Table
from tests.support.reading import saved


class HmTable(Table):
    def mouse(self, slug=None):
        """Teasel's sheet, unless another is named."""
        return SHEETS.everyone(CampaignState(self.campaign))[slug or self.teasel].sheet

    @property
    def contest(self):
        return CONTEST.whole(CampaignState(self.campaign))

    def roll(self, faces, route="hm:attempt", **choices):
        """Teasel's player rolls these faces. It gives what they are told."""
        return saved(self.player.roll(faces, route, self.teasel, **choices))

    def undo(self, entry):
        return self.gm.post("undo", self.slug, entry.pk)
