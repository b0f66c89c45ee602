"""Rolling for disposition, and for the revealed action."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mouseguard.conflicts import disposition, odds, rolling
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.conflicts.teams import Side
from rules.mouseguard.efforts import Effort
from rules.outcomes import Refusal
from sheets.mouseguard.gm.base import TrialAction
from sheets.mouseguard.gm.conflicts.forms.dice import (
    ActionForm,
    DispositionForm,
    PlainRollForm,
    TheirDispositionForm,
)
from sheets.mouseguard.gm.conflicts.pacing import acting_mouse, keep_rolled
from sheets.mouseguard.gm.conflicts.views.base import ConflictAction, TeamAction, check_not_stale
from sheets.mouseguard.gm.store import CONFLICT, on_patrol
from sheets.mouseguard.store import SETTINGS


class _InConflict(TrialAction):
    takes_a_check = False

    @property
    def conflict(self) -> Conflict:
        """As this seat may see it."""
        return CONFLICT.seen(self.state, for_gm=self.seat.is_gm)

    def check(self) -> None:
        super().check()
        check_not_stale(self.request, self.conflict)

    def form_options(self) -> dict[str, Any]:
        mates = rolling.mates(self.conflict, self.member.key, on_patrol(self.state))
        return {"guard": self.sheet, "tested": self.conflict.patrol.skill, "mates": mates}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"conflict": self.conflict}


class RollDisposition(_InConflict):
    template = "mouseguard/conflicts/dialogs/disposition.html"
    form_class = DispositionForm

    def check(self) -> None:
        super().check()
        disposition.check_due(self.conflict, Side.PATROL)
        self.roller = disposition.roller(self.conflict, on_patrol(self.state), self.member.key)

    def form_options(self) -> dict[str, Any]:
        return super().form_options() | {"kind": self.conflict.kind}

    def pool(self, effort: Effort) -> dict[str, Any]:
        return super().pool(disposition.equipped(self.roller, effort))

    def perform(self, action: Action, form: DispositionForm) -> None:
        before, mice = CONFLICT.whole(self.state), on_patrol(self.state)
        base = form.cleaned_data["base"]
        (conflict, guard), events = disposition.roll_for_patrol(
            before, mice, self.member.key, form.effort, base, self.sixes, action.dice
        )
        self.member.save(action, guard)
        CONFLICT.save(action, conflict, events)


class RollTheirDisposition(ConflictAction):
    template = "mouseguard/conflicts/dialogs/their_disposition.html"
    form_class = TheirDispositionForm

    def check(self) -> None:
        super().check()
        disposition.check_due(self.conflict, Side.OPPOSITION)

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"base": self.conflict.opposition.members[0].rating}}

    def perform(self, action: Action, form: TheirDispositionForm) -> None:
        conflict, sixes = CONFLICT.whole(self.state), SETTINGS.whole(self.state).sixes
        base, enemy = form.cleaned_data["base"], form.cleaned_data["enemy"]
        rolled = disposition.roll_for_opposition(conflict, base, enemy, sixes, action.dice)
        CONFLICT.save(action, *rolled)


class RollAction(_InConflict):
    template = "mouseguard/conflicts/dialogs/action.html"
    form_class = ActionForm

    def check(self) -> None:
        super().check()
        rolling.check_due(self.conflict, Side.PATROL)
        if (actor := self.conflict.patrol.actor).who != self.member.key:
            raise Refusal(_("This action falls to %(name)s.") % {"name": actor.name})

    def pool(self, effort: Effort) -> dict[str, Any]:
        return super().pool(rolling.armed(self.conflict, effort))

    def context(self, form: forms.Form) -> dict[str, Any]:
        footing, lost = odds.footing(self.conflict, Side.PATROL), self.conflict.patrol.actor.lost
        return super().context(form) | {"footing": footing, "opposed": footing.versus, "lost": lost}

    def effort(self, form: ActionForm) -> Effort:
        return form.effort

    def perform(self, action: Action, form: ActionForm) -> None:
        before, effort = CONFLICT.whole(self.state), self.effort(form)
        (conflict, guard), events = rolling.roll_for_mouse(
            before, self.sheet, effort, self.sixes, action.dice, action.secret_dice
        )
        self.member.save(action, guard)
        keep_rolled(action, conflict, events)
        if odds.footing(before, Side.PATROL).versus:
            # The mouse's pass or fail was marked against the other side's dice.
            action.lean_on(CONFLICT.thing(action.campaign, Side.OPPOSITION))


class QuickAction(RollAction):
    """One tap on the card, which declares nothing."""

    template = ""

    def effort(self, form: ActionForm) -> Effort:
        return rolling.usual_effort(self.conflict, self.member.key, on_patrol(self.state))


class RollPlainly(TeamAction):
    """For an opponent, or a mouse whose sheet has gone."""

    template = "mouseguard/conflicts/dialogs/plain_roll.html"
    form_class = PlainRollForm
    gm_only = True

    def check(self) -> None:
        super().check()
        rolling.check_due(self.conflict, self.side)
        if mouse := acting_mouse(self.state, self.conflict, self.side):
            raise Refusal(_("%(name)s has a sheet to roll with.") % {"name": mouse.name})

    def context(self, form: forms.Form) -> dict[str, Any]:
        parts = rolling.plain_pool(self.conflict, self.side, mice=on_patrol(self.state))
        return super().context(form) | {"pool": [(part.label, part.dice) for part in parts]}

    def perform(self, action: Action, form: PlainRollForm) -> None:
        conflict, sixes = CONFLICT.whole(self.state), SETTINGS.whole(self.state).sixes
        rolled = rolling.roll_plainly(
            conflict, self.side, sixes, action.dice, *form.parts(), mice=on_patrol(self.state)
        )
        keep_rolled(action, *rolled)
