from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from campaigns.access import require_gm
from campaigns.door import Action
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.conflicts.teams import Member, Side, Team
from rules.outcomes import Outcome
from sheets.mouseguard.gm.base import PatrolAction
from sheets.mouseguard.gm.conflicts import pacing
from sheets.mouseguard.gm.store import CONFLICT


def check_not_stale(request: HttpRequest, conflict: Conflict) -> None:
    """A button or a dialog says which conflict, or which moment of it, it was drawn for."""
    conflict.require_still(request.POST.get("moment", conflict.moment))


class ConflictAction(PatrolAction):
    """Subclasses write `change`. It is given both scripts, which no form or template is."""

    quiet = True

    @property
    def conflict(self) -> Conflict:
        """As this seat may see it."""
        return CONFLICT.seen(self.state, for_gm=self.seat.is_gm)

    def check(self) -> None:
        super().check()
        check_not_stale(self.request, self.conflict)

    def change(self, conflict: Conflict, form: Any) -> Outcome[Conflict]:
        raise NotImplementedError

    def perform(self, action: Action, form: Any) -> str | None:
        before = CONFLICT.whole(action.state)
        after, events = self.change(before, form)
        CONFLICT.save(action, after, events)
        if after.stage is not before.stage:
            pacing.close_second_chances(action, before)
        return None

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"conflict": self.conflict}

    def require_control(self, *members: Member) -> None:
        """Of any one of them."""
        mice = [self.sheets.find(self.state, member.who or "") for member in members]
        plays_one = any(mouse and mouse.character.may_be_changed_by(self.seat) for mouse in mice)
        if not (plays_one or self.seat.is_gm):
            raise PermissionDenied(_("That is for another player, or the GM."))


class TeamAction(ConflictAction):
    """For the side that the address names, by the GM or by a player with a mouse on it."""

    gm_only = False

    side: Side

    @property
    def team(self) -> Team:
        return self.conflict.team(self.side)

    def check(self) -> None:
        super().check()
        if self.kwargs["side"] not in tuple(Side):
            raise Http404
        self.side = Side(self.kwargs["side"])
        if self.side is Side.OPPOSITION:
            require_gm(self.seat)
        self.conflict.require_begun()
        self.require_control(*self.team.members)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"side": self.side, "team": self.team}
