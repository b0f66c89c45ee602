"""Editing a sheet by hand: traits, Edges and Hindrances, gear and the derived numbers."""

from dataclasses import replace
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import TextField
from campaigns.forms import EditingForm
from campaigns.registry import Feature
from rules.documents import TEXT_LENGTH
from rules.outcomes import Outcome
from rules.savage.catalogue.armour import ARMOUR
from rules.savage.catalogue.edges import EDGES
from rules.savage.catalogue.hindrances import HINDRANCES
from rules.savage.corrections import correct
from rules.savage.mouse import MOST_ADJUSTMENT, Mouse
from rules.savage.traits import KNOWLEDGE, TRAITS, Attribute, Derived, Skill
from sheets.savage.base import MouseAction
from sheets.savage.fields import DieField, ModifierField, QualitiesField


class CorrectionForm(EditingForm):
    """Each field edits the field of `Mouse` that has its name, unless a subclass maps them."""

    def __init__(self, *args: Any, mouse: Mouse) -> None:
        super().__init__(*args, initial=self.initial_values(mouse))

    def initial_values(self, mouse: Mouse) -> dict[str, Any]:
        return {name: list(it) if isinstance(it, tuple) else it for name, it in vars(mouse).items()}

    def applied_to(self, mouse: Mouse) -> Mouse:
        return replace(mouse, **self.edits())


class CorrectionAction(MouseAction):
    def form_options(self) -> dict[str, Any]:
        return {"mouse": self.sheet}

    def change(self, action: Action, form: CorrectionForm) -> Outcome[Mouse]:
        return correct(self.sheet, form.applied_to(self.sheet))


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

    def initial_values(self, mouse: Mouse) -> dict[str, Any]:
        return {key: mouse.die(trait) or "" for key, trait in TRAITS.items()}

    def applied_to(self, mouse: Mouse) -> Mouse:
        dice = self.initial_values(mouse) | self.edits()
        attributes = {each: dice[each] for each in Attribute}
        return replace(mouse, attributes=attributes, skills={s: dice[s] for s in Skill if dice[s]})


class EditTraits(CorrectionAction):
    template = "savage/corrections.html#traits_dialog"
    form_class = TraitsForm


class QualitiesForm(CorrectionForm):
    edges = QualitiesField(EDGES, label=_("Edges"))
    hindrances = QualitiesField(HINDRANCES, label=_("Hindrances"))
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


class EditQualities(CorrectionAction):
    template = "savage/corrections.html#qualities_dialog"
    form_class = QualitiesForm


class GearForm(CorrectionForm):
    armour = QualitiesField(ARMOUR, label=_("Armour"))
    gear = TextField(
        label=_("Gear"), max_length=TEXT_LENGTH, required=False, widget=forms.Textarea({"rows": 3})
    )


class EditGear(CorrectionAction):
    template = "savage/corrections.html#gear_dialog"
    form_class = GearForm


class AdjustmentsForm(CorrectionForm):
    pace = ModifierField(label=_("Pace"), most=MOST_ADJUSTMENT)
    parry = ModifierField(label=_("Parry"), most=MOST_ADJUSTMENT)
    toughness = ModifierField(label=_("Toughness"), most=MOST_ADJUSTMENT)
    charisma = ModifierField(label=_("Charisma"), most=MOST_ADJUSTMENT)

    def initial_values(self, mouse: Mouse) -> dict[str, Any]:
        return {number.value: by for number, by in mouse.adjustments.items()}

    def applied_to(self, mouse: Mouse) -> Mouse:
        amounts = self.initial_values(mouse) | self.edits()
        return replace(mouse, adjustments={Derived(key): by for key, by in amounts.items() if by})


class Adjust(CorrectionAction):
    template = "savage/corrections.html#adjustments_dialog"
    form_class = AdjustmentsForm


FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/traits/", EditTraits.as_view(), name="traits"),
        path("characters/<slug:slug>/features/", EditQualities.as_view(), name="features"),
        path("characters/<slug:slug>/gear/", EditGear.as_view(), name="gear"),
        path("characters/<slug:slug>/adjustments/", Adjust.as_view(), name="adjustments"),
    ],
    wording=["savage/corrections.html"],
)
