"""Rolling a trait, and running. A tap on a die rolls at once, and the dialog adds modifiers."""

from typing import Any, ClassVar

from django import forms
from django.http import Http404
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.forms import set_choices
from campaigns.registry import Feature
from rules.outcomes import Outcome
from rules.savage import trait_rolls
from rules.savage.mouse import Mouse
from rules.savage.traits import TRAITS, Trait
from sheets.savage.base import MouseAction
from sheets.savage.fields import ModifierField


class SituationForm(forms.Form):
    """Every field is optional, since a tap on a die sends none."""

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
        offered = trait_rolls.circumstances(mouse, trait).items()
        set_choices(
            self, "circumstances", [(key, f"{it.name} {it.value:+}") for key, it in offered]
        )

    def situation(self) -> trait_rolls.Situation:
        chosen = self.cleaned_data
        return trait_rolls.Situation(
            tuple(chosen["circumstances"]), chosen["modifier"], chosen["target"]
        )


class RollTrait(MouseAction):
    template = "savage/rolls.html#roll_dialog"
    form_class: ClassVar[type[SituationForm]] = SituationForm

    @property
    def trait(self) -> Trait:
        if self.kwargs["trait"] not in TRAITS:
            raise Http404
        return TRAITS[self.kwargs["trait"]]

    def check(self) -> None:
        super().check()
        self.sheet.check_can_roll(self.trait)

    def form_options(self) -> dict[str, Any]:
        return {"mouse": self.sheet, "trait": self.trait}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"trait": self.trait}

    def change(self, action: Action, form: SituationForm) -> Outcome[Mouse]:
        return trait_rolls.roll_trait(self.sheet, self.trait, action.dice, form.situation())


class Run(MouseAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(*trait_rolls.run(self.sheet, action.dice))


FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/roll/<slug:trait>/", RollTrait.as_view(), name="trait"),
        path("characters/<slug:slug>/run/", Run.as_view(), name="run"),
    ],
    wording=["savage/rolls.html"],
    places={"sheet-more": "savage/rolls.html#sheet_menu"},
)
