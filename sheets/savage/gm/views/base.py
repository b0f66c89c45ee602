from django.http import Http404

from rules.savage.fights.fight import Fight
from rules.savage.mouse import Mouse
from sheets.documents.views import TableAction
from sheets.savage.documents import MICE, THE_FIGHT


class ScreenAction(TableAction[Mouse]):
    """The GM's, unless it says otherwise. A mouse with no table has none."""

    sheets = MICE
    gm_only = True

    @property
    def fight(self) -> Fight:
        return THE_FIGHT.whole(self.state)

    def check(self) -> None:
        if self.state.campaign.solo:
            raise Http404
        super().check()
