"""Making a mouse with points."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.registry import Feature
from rules.dice import Dice
from rules.outcomes import Outcome
from rules.savage import creation
from rules.savage.background import Background
from rules.savage.catalogue.armour import ARMOUR
from rules.savage.catalogue.edges import EDGES
from rules.savage.catalogue.hindrances import HINDRANCES
from rules.savage.catalogue.weapons import WEAPONS
from rules.savage.creation import FREE_DIE, FREE_SKILLS, Build
from rules.savage.mouse import Mouse
from rules.savage.traits import DICE, Attribute, Skill
from sheets.documents.creation import Creation
from sheets.documents.views import routes
from sheets.savage.background import BackgroundForm
from sheets.savage.documents import SHEETS
from sheets.savage.fields import DieField, QualitiesField

_BACKGROUND = asdict(Background())


class BuildForm(BackgroundForm):
    hindrances = QualitiesField(HINDRANCES, label=_("Hindrances"))
    edges = QualitiesField(EDGES, label=_("Edges"))
    armour = QualitiesField(ARMOUR, label=_("Armour"))
    weapon = forms.ChoiceField(
        label=_("Weapon"),
        choices=[(key, each.name) for key, each in WEAPONS.items()],
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.initial.update(_BACKGROUND, weapon=Build.weapon)
        for attribute in Attribute:
            self._add_die(attribute, initial=DICE[0])
        for skill in Skill:
            if skill in FREE_SKILLS:
                self._add_die(skill, initial=FREE_DIE, least=FREE_DIE)
            else:
                self._add_die(skill, initial="", required=False)

    def build(self) -> Build:
        """The build so far, from whichever fields are valid."""
        picked = self.cleaned_data if self.is_bound else {}
        return Build(
            picked.get("name", ""),
            {each: picked[each] for each in Attribute if picked.get(each)},
            {each: picked[each] for each in Skill if picked.get(each)},
            picked.get("hindrances", ()),
            picked.get("edges", ()),
            picked.get("weapon", Build.weapon),
            picked.get("armour", ()),
            Background(**{name: picked[name] for name in _BACKGROUND if name in picked}),
        )

    def _add_die(self, trait: Attribute | Skill, **options: Any) -> None:
        self.fields[trait.value] = DieField(label=trait.label, widget=forms.RadioSelect, **options)


class MakeMouse(Creation[Mouse]):
    sheets = SHEETS
    form_class = BuildForm
    template = "savage/creation.html#creation_form"

    def build(self, form: BuildForm, dice: Dice) -> Outcome[Mouse]:
        return creation.create(form.build())

    def context(self, form: BuildForm) -> dict[str, Any]:
        review = creation.review(form.build())
        return {"review": review, "sheet": review.mouse}


FEATURE = Feature(urls=routes(SHEETS, MakeMouse), wording=["savage/creation.html"])
