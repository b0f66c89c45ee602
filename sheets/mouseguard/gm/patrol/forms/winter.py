"""What a winter session gives a mouse."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.forms import set_choices
from rules.mouseguard.guard import Guard
from rules.mouseguard.patrol.winter import PROMOTION_RAISES
from rules.mouseguard.skills import NAMES, Ability
from rules.mouseguard.traits import Trait
from sheets.documents.fields import LineField


class GainForm(forms.Form):
    name = LineField(required=True, suggestions="winter-names")
    instead_of = forms.ChoiceField(label=_("In place of"), required=False, widget=forms.RadioSelect)

    def __init__(self, data: QueryDict | None, label: str, held: Sequence[str], most: int) -> None:
        super().__init__(data, initial={"instead_of": ""})
        self.fields["name"].label = label
        room = {"": _("Nothing")} if len(held) < most else {}
        set_choices(self, "instead_of", {**room, **{name: name for name in held}})


class ImproveForm(forms.Form):
    name = forms.ChoiceField(
        label=_("Trait"),
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose a trait.")},
    )

    def __init__(self, *args: Any, traits: Sequence[Trait]) -> None:
        super().__init__(*args)
        set_choices(self, "name", {trait.name: f"{trait.name} {trait.level}" for trait in traits})


class PromotionForm(forms.Form):
    raised = forms.TypedChoiceField(
        label=_("It raises by 1"),
        coerce=Ability,
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose Resources or Circles.")},
    )

    def __init__(self, *args: Any, guard: Guard) -> None:
        super().__init__(*args)
        set_choices(
            self, "raised", {it: f"{NAMES[it]} {guard.rating(it)}" for it in PROMOTION_RAISES}
        )
