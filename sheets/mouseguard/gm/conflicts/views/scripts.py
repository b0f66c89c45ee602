"""Writing a script, and turning its actions over."""

from typing import Any

from django import forms

from rules.mouseguard.conflicts import scripts
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.conflicts.teams import Side
from rules.outcomes import Outcome
from sheets.mouseguard.gm.conflicts.forms.actions import ScriptForm
from sheets.mouseguard.gm.conflicts.views.base import ConflictAction, TeamAction
from sheets.mouseguard.gm.store import CONFLICT, on_patrol


class Write(TeamAction):
    template = "mouseguard/conflicts/dialogs/script.html"
    form_class = ScriptForm

    @property
    def stands_in(self) -> bool:
        return self.seat.is_gm and self.side is Side.PATROL

    def check(self) -> None:
        super().check()
        scripts.check_open(CONFLICT.whole(self.state), self.side, stand_in=self.stands_in)

    def form_options(self) -> dict[str, Any]:
        return {"conflict": self.conflict, "side": self.side, "mice": on_patrol(self.state)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"stands_in": self.stands_in}

    def change(self, conflict: Conflict, form: ScriptForm) -> Outcome[Conflict]:
        return scripts.write(conflict, self.side, form.steps(), stand_in=self.stands_in)


class Reveal(ConflictAction):
    def change(self, conflict: Conflict, form: Any) -> Outcome[Conflict]:
        return scripts.reveal(conflict, on_patrol(self.state))
