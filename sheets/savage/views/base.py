from django.utils.translation import gettext as _

from rules.outcomes import Refusal
from rules.savage.fights.fight import Fight
from rules.savage.mouse import Mouse
from sheets.documents.views import SheetAction
from sheets.savage.documents import MICE, fight_of


class MouseAction(SheetAction[Mouse]):
    sheets = MICE

    @property
    def fight(self) -> Fight:
        return fight_of(self.state, self.member)


class AfterARoll(MouseAction):
    def check(self) -> None:
        """The button names the roll that it follows, in case another has been made since."""
        super().check()
        roll = self.sheet.roll
        if roll and self.request.POST.get("following", roll.mark) != roll.mark:
            raise Refusal(_("%(name)s has rolled again meanwhile.") % {"name": self.member.name})
