"""Writing a script in secret, and revealing its actions one at a time."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext as _

from campaigns.registry import Feature
from rules.mouseguard.conflicts import scripts
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.conflicts.scripts import first_present
from rules.mouseguard.conflicts.teams import SCRIPT_LENGTH, Side, Step
from rules.mouseguard.guard import Guard
from rules.outcomes import Outcome
from sheets.mouseguard.documents import CONFLICT
from sheets.mouseguard.gm.base import on_patrol
from sheets.mouseguard.gm.conflicts.base import (
    CONFLICT_PATH,
    TEAM_PATH,
    ConflictAction,
    TeamAction,
    move_field,
)


class ScriptForm(forms.Form):
    """It starts from the sealed script, or else with the team's members acting in turn."""

    # The script that the dialog last showed as sealed.
    replacing = forms.CharField(required=False)

    def __init__(
        self, *args: Any, conflict: Conflict, side: Side, mice: Mapping[str, Guard]
    ) -> None:
        super().__init__(*args)
        team = conflict.team(side)
        self.sealed = " ".join(f"{step.move}-{step.actor}" for step in team.script)
        members = [
            (place, mice.get(member.who or "", member).name)
            for place, member in (team.present(mice) or dict(enumerate(team.members))).items()
        ]
        self.numbers = range(conflict.next_action, SCRIPT_LENGTH + 1)
        actor = team.play.actor if team.plays else -1
        for later, number in enumerate(self.numbers):
            step = team.script[later] if team.script else None
            actor = first_present(team, step.actor if step else actor + 1, mice)
            self.fields[f"move{number}"] = move_field(
                label=_("Action %(number)s") % {"number": number}, initial=step and step.move.value
            )
            self.fields[f"actor{number}"] = forms.TypedChoiceField(
                label=_("Who takes action %(number)s") % {"number": number},
                choices=members,
                coerce=int,
                initial=actor,
            )

    def clean(self) -> None:
        if self.sealed and self.cleaned_data.get("replacing") != self.sealed:
            raise forms.ValidationError(
                _("Your side sealed a script meanwhile. Cancel to keep it, or replace it.")
            )

    def steps(self) -> list[Step]:
        data = self.cleaned_data
        return [Step(data[f"move{number}"], data[f"actor{number}"]) for number in self.numbers]


class WriteScript(TeamAction):
    template = "mouseguard/gm/conflicts/scripts.html#script_dialog"
    form_class = ScriptForm

    @property
    def stands_in(self) -> bool:
        """Whether the GM is writing for the patrol."""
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


FEATURE = Feature(
    urls=[
        path(f"{TEAM_PATH}script/", WriteScript.as_view(), name="script"),
        path(f"{CONFLICT_PATH}reveal/", Reveal.as_view(), name="reveal"),
    ],
    wording=["mouseguard/gm/conflicts/scripts.html"],
)
