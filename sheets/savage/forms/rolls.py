from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.forms import set_choices
from rules.savage import trials
from rules.savage.fights.animal import Animal
from rules.savage.mouse import Mouse
from rules.savage.traits import Trait
from sheets.savage.forms.fields import ModifierField


class SituationForm(forms.Form):
    """All of it may be left out, as it is when a die is tapped."""

    circumstances = forms.MultipleChoiceField(
        label=_("Does any of this apply?"), required=False, widget=forms.CheckboxSelectMultiple
    )
    modifier = ModifierField(label=_("Modifier"), help_text=_("Such as -2 or +1."))
    target = CountField(
        label=_("Target number"),
        help_text=_("Leave it blank for the usual one."),
        least=1,
        most=99,
        required=False,
    )

    def __init__(self, *args: Any, mouse: Mouse, trait: Trait, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offered = trials.circumstances(mouse, trait).items()
        set_choices(
            self, "circumstances", [(key, f"{it.name} {it.value:+}") for key, it in offered]
        )

    def situation(self) -> trials.Situation:
        told = self.cleaned_data
        return trials.Situation(tuple(told["circumstances"]), told["modifier"], told["target"])


class AttackForm(SituationForm):
    animal = forms.TypedChoiceField(
        label=_("At"),
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("That animal is out of the fight.")},
    )

    def __init__(self, *args: Any, animals: list[Animal], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        named = [(each.number, each.name) for each in animals]
        set_choices(self, "animal", [*named, ("", _("Something else"))])
        self.must_choose = len(animals) > 1
        # No choice has this value, so none is ticked.
        self.initial["animal"] = 0 if self.must_choose else animals[0].number if animals else ""

    def clean_animal(self) -> int | None:
        if self.must_choose and "animal" not in self.data:
            raise forms.ValidationError(_("Choose a target."))
        number: int | None = self.cleaned_data["animal"]
        return number


class RaiseForm(forms.Form):
    raised = forms.BooleanField(required=False)
