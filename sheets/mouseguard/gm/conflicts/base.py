"""What the views of a conflict share."""

from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.access import require_gm
from campaigns.actions import ActionView
from campaigns.door import Action
from campaigns.forms import set_choices
from campaigns.state import CampaignState
from rules.mouseguard.conflicts import rolling
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.conflicts.moves import Move
from rules.mouseguard.conflicts.teams import Member, Side, Team
from rules.mouseguard.guard import Guard
from rules.mouseguard.skills import NAMES
from rules.outcomes import Outcome
from sheets.mouseguard.documents import CONFLICT, SHEETS
from sheets.mouseguard.gm.base import Mouse, PatrolAction, TableTest, TableTestForm, on_patrol

# Route prefixes for the conflict, for one of its teams, and for a mouse in it.
CONFLICT_PATH = "c/<slug:slug>/conflict/"
TEAM_PATH = f"{CONFLICT_PATH}teams/<slug:side>/"
MOUSE_PATH = "characters/<slug:slug>/conflict/"


class _ConflictView(ActionView):
    @property
    def conflict(self) -> Conflict:
        """Without the script that this seat may not see."""
        return CONFLICT.seen(self.state, for_gm=self.seat.is_gm)

    def check(self) -> None:
        """Refuses a button or a dialog that was drawn for an earlier conflict or action."""
        super().check()
        conflict = self.conflict
        conflict.require_current(self.request.POST.get("moment", conflict.moment))

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"conflict": self.conflict}


class ConflictAction(_ConflictView, PatrolAction):
    """Subclasses write `change`. It is given both scripts, which forms and templates never are."""

    quiet = True

    def change(self, conflict: Conflict, form: Any) -> Outcome[Conflict]:
        raise NotImplementedError

    def perform(self, action: Action, form: Any) -> str | None:
        before = CONFLICT.whole(action.state)
        after, events = self.change(before, form)
        CONFLICT.save(action, after, events)
        if after.stage is not before.stage:
            close_second_chances(action, before)
        return None

    def require_control(self, *members: Member) -> None:
        """Allows the GM, and the player of any one of these."""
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


class MouseRollForm(TableTestForm):
    """The player picks the skill. Every teammate helps unless unticked."""

    tested = forms.ChoiceField(label=_("Roll with"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        guard: Guard = kwargs["guard"]
        self.initial["helpers"] = list(self.mates)
        best_first = sorted(NAMES, key=guard.rating, reverse=True)
        set_choices(
            self, "tested", {key: f"{NAMES[key]} {guard.rating(key) or ''}" for key in best_first}
        )

    @property
    def declared(self) -> dict[str, Any]:
        return super().declared if self.is_bound else {"helpers": self.initial["helpers"]}


class MouseRoll(_ConflictView, TableTest):
    """A mouse's roll in a conflict, which costs no check even in the players' turn."""

    takes_a_check = False

    def form_options(self) -> dict[str, Any]:
        mates = rolling.mates(self.conflict, self.member.key, on_patrol(self.state))
        return {"guard": self.sheet, "tested": self.conflict.patrol.skill, "mates": mates}


def move_field(**options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        choices=[(move.value, move.label) for move in Move],
        coerce=Move,
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose an action.")},
        **options,
    )


def acting_mouse(
    state: CampaignState, conflict: Conflict, side: Side = Side.PATROL
) -> Mouse | None:
    """Whose action was revealed last. None if the actor has no sheet, or it has been deleted."""
    team = conflict.team(side)
    return SHEETS.find(state, team.actor.who) if team.plays and team.actor.who else None


def close_second_chances(action: Action, conflict: Conflict) -> None:
    if mouse := acting_mouse(action.state, conflict):
        mouse.save(action, rolling.without_second_chance(conflict, mouse.sheet))
