from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import AmountField
from rules.savage.catalogue.edges import EDGES
from rules.savage.traits import Attribute, Skill
from sheets.savage.forms.fields import NamedField


class ExperienceForm(forms.Form):
    xp = AmountField(label=_("XP"), help_text=_("Type +2 to add, or a number to set the total."))


class AdvanceForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("Spend it on"),
        choices=[("skills", _("Skills")), ("attribute", _("An attribute")), ("edge", _("An Edge"))],
        initial="skills",
        widget=forms.RadioSelect,
    )
    skills = forms.TypedMultipleChoiceField(
        choices=[(each.value, each.label) for each in Skill], coerce=Skill, required=False
    )
    attribute = NamedField(Attribute, required=False)
    edge = forms.ChoiceField(choices=[(key, it.name) for key, it in EDGES.items()], required=False)
    approved = forms.BooleanField(label=_("The GM approves a starred Edge"), required=False)

    def clean(self) -> dict[str, Any]:
        kind = self.cleaned_data.get("kind")
        if kind and kind not in self.errors and not self.cleaned_data[kind]:
            self.add_error(None, _("Choose what the advance buys."))
        return self.cleaned_data
