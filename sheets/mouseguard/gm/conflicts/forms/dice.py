"""What is declared before a roll in a conflict."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.forms import set_choices
from rules.mouseguard.conflicts.kinds import Kind
from rules.mouseguard.conflicts.teams import MOST_DISPOSITION
from rules.mouseguard.efforts import MOST_EXTRA, Part
from rules.mouseguard.guard import Guard
from rules.mouseguard.skills import NAMES, Ability
from sheets.mouseguard.forms.fields import radios
from sheets.mouseguard.gm.forms import HelpedForm


class ActionForm(HelpedForm):
    """The side picks what it rolls. The whole team helps unless it is unticked."""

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


class DispositionForm(ActionForm):
    base = radios(label=_("Add to the successes"), coerce=Ability)

    def __init__(self, *args: Any, kind: Kind = Kind.FIGHT, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        guard: Guard = kwargs["guard"]
        set_choices(
            self, "base", {base: f"{NAMES[base]} {guard.rating(base)}" for base in kind.bases}
        )
        self.initial["base"] = max(kind.bases, key=guard.rating)


class TheirDispositionForm(forms.Form):
    base = CountField(
        label=_("Add to the successes"),
        help_text=_("An animal’s Nature, or a mouse’s Will or Health."),
        most=MOST_DISPOSITION,
    )
    enemy = forms.BooleanField(label=_("An enemy that Circles turned up: +3"), required=False)


class PlainRollForm(forms.Form):
    extra = CountField(
        label=_("Other dice"),
        help_text=_("Such as 2, or -1."),
        least=-MOST_EXTRA,
        most=MOST_EXTRA,
        required=False,
    )

    def parts(self) -> list[Part]:
        return [Part("Other", extra)] if (extra := self.cleaned_data["extra"]) else []
