"""Scripting actions, and spending what a manoeuvre won."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.forms import set_choices
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.conflicts.manoeuvres import DISARM_COST, IMPEDE_COST, POSITION_COST, Target
from rules.mouseguard.conflicts.moves import Move
from rules.mouseguard.conflicts.scripts import first_present
from rules.mouseguard.conflicts.teams import SCRIPT_LENGTH, Side, Step, Team
from rules.mouseguard.guard import Guard


def move_field(**options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        choices=[(move.value, move.label) for move in Move],
        coerce=Move,
        widget=forms.RadioSelect,
        error_messages={"required": gettext_lazy("Choose an action.")},
        **options,
    )


class ScriptForm(forms.Form):
    """Unless it says otherwise, the team takes its actions in turn."""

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


class SpendForm(forms.Form):
    impede = forms.BooleanField(
        label=gettext_lazy("Impede: −1D to their next action"), required=False
    )
    position = forms.BooleanField(
        label=gettext_lazy("Gain position: +2D to your next action"), required=False
    )
    target = forms.ChoiceField(
        label=gettext_lazy("Disarm, until the conflict ends"), required=False
    )

    costs = {"impede": IMPEDE_COST, "position": POSITION_COST, "target": DISARM_COST}

    def __init__(self, *args: Any, points: int, targets: Sequence[Target], rivals: Team) -> None:
        super().__init__(*args)
        self.targets = {f"{target.place}:{target.name}": target for target in targets}
        named = {k: f"{rivals.members[it.place].name}: {it.name}" for k, it in self.targets.items()}
        set_choices(self, "target", {"": _("Nothing"), **named})
        for name, cost in self.costs.items():
            self.fields[name].widget.attrs["disabled"] = cost > points

    def clean_target(self) -> Target | None:
        return self.targets.get(self.cleaned_data["target"])
