"""Editing a sheet by hand."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import TextField
from campaigns.forms import EditingForm
from rules.documents import TEXT_LENGTH
from rules.savage.catalogue.armour import ARMOUR
from rules.savage.catalogue.edges import EDGES
from rules.savage.catalogue.hindrances import HINDRANCES
from rules.savage.mouse import MOST_ADJUSTMENT, Mouse
from rules.savage.traits import KNOWLEDGE, TRAITS, Attribute, Derived, Skill
from sheets.savage.forms.fields import DieField, FeaturesField, ModifierField


class CorrectionForm(EditingForm):
    """Its fields are named for the sheet's own."""

    def __init__(self, *args: Any, mouse: Mouse) -> None:
        super().__init__(*args, initial=self.shown(mouse))

    def shown(self, mouse: Mouse) -> dict[str, Any]:
        return {name: list(it) if isinstance(it, tuple) else it for name, it in vars(mouse).items()}

    def applied_to(self, mouse: Mouse) -> Mouse:
        return replace(mouse, **self.edits())


class FeaturesForm(CorrectionForm):
    edges = FeaturesField(EDGES, label=_("Edges"))
    hindrances = FeaturesField(HINDRANCES, label=_("Hindrances"))
    studies = forms.TypedMultipleChoiceField(
        label=_("A Scholar’s two fields"),
        choices=[(each.value, each.label) for each in KNOWLEDGE],
        coerce=Skill,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def clean_studies(self) -> tuple[Skill, ...]:
        studies = tuple(dict.fromkeys(self.cleaned_data["studies"]))
        if len(studies) > 2:
            raise forms.ValidationError(_("A Scholar has two fields."))
        return studies


class GearForm(CorrectionForm):
    armour = FeaturesField(ARMOUR, label=_("Armour"))
    gear = TextField(
        label=_("Gear"), max_length=TEXT_LENGTH, required=False, widget=forms.Textarea({"rows": 3})
    )


class TraitsForm(CorrectionForm):
    def __init__(self, *args: Any, mouse: Mouse) -> None:
        super().__init__(*args, mouse=mouse)
        for key, trait in TRAITS.items():
            self.fields[key] = DieField(
                label=trait.label,
                required=isinstance(trait, Attribute),
                widget=forms.RadioSelect,
                show_hidden_initial=True,
            )

    def shown(self, mouse: Mouse) -> dict[str, Any]:
        return {key: mouse.die(trait) or "" for key, trait in TRAITS.items()}

    def applied_to(self, mouse: Mouse) -> Mouse:
        dice = self.shown(mouse) | self.edits()
        attributes = {each: dice[each] for each in Attribute}
        return replace(mouse, attributes=attributes, skills={s: dice[s] for s in Skill if dice[s]})


class AdjustmentsForm(CorrectionForm):
    pace = ModifierField(label=_("Pace"), most=MOST_ADJUSTMENT)
    parry = ModifierField(label=_("Parry"), most=MOST_ADJUSTMENT)
    toughness = ModifierField(label=_("Toughness"), most=MOST_ADJUSTMENT)
    charisma = ModifierField(label=_("Charisma"), most=MOST_ADJUSTMENT)

    def shown(self, mouse: Mouse) -> dict[str, Any]:
        return {number.value: by for number, by in mouse.adjustments.items()}

    def applied_to(self, mouse: Mouse) -> Mouse:
        amounts = self.shown(mouse) | self.edits()
        return replace(mouse, adjustments={Derived(key): by for key, by in amounts.items() if by})
