"""The base views that the features share."""

from django.http import Http404
from django.utils.translation import gettext

from rules.outcomes import Refusal
from rules.savage.fights.fight import Fight
from rules.savage.mouse import Mouse
from sheets.documents.views import SheetAction, TableAction
from sheets.savage.documents import SHEETS, THE_FIGHT, fight_of


class MouseAction(SheetAction[Mouse]):
    """An action on the mouse that the address names, by its player or the GM."""

    sheets = SHEETS

    @property
    def fight(self) -> Fight:
        return fight_of(self.state, self.member)


class AfterRollAction(MouseAction):
    def check(self) -> None:
        """Its button sends the roll's fingerprint, so a stale page cannot act on a later roll."""
        super().check()
        roll = self.sheet.roll
        if roll and self.request.POST.get("following", roll.fingerprint) != roll.fingerprint:
            message = gettext("%(name)s has rolled again meanwhile.")
            raise Refusal(message % {"name": self.member.name})


class GmAction(TableAction[Mouse]):
    """An action on the campaign that the address names. A solo mouse's campaign has none."""

    sheets = SHEETS
    gm_only = True

    @property
    def fight(self) -> Fight:
        return THE_FIGHT.whole(self.state)

    def check(self) -> None:
        if self.state.campaign.solo:
            raise Http404
        super().check()
