"""A mouse's XP, and spending the advances that it earns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import AmountField
from campaigns.registry import Feature, RecapSection
from rules.outcomes import Outcome
from rules.savage import advancement
from rules.savage.advancement import Advanced, XpChanged
from rules.savage.catalogue.edges import EDGES
from rules.savage.mouse import Mouse
from rules.savage.traits import Attribute, Skill
from sheets.savage.base import MouseAction
from sheets.savage.fields import LabelledField


class ExperienceForm(forms.Form):
    xp = AmountField(label=_("XP"), help_text=_("Type +2 to add, or a number to set the total."))


class ChangeExperience(MouseAction):
    template = "savage/advancement.html#experience_dialog"
    form_class = ExperienceForm

    def change(self, action: Action, form: ExperienceForm) -> Outcome[Mouse]:
        gain = form.cleaned_data["xp"].applied_to(self.sheet.xp) - self.sheet.xp
        return advancement.award(self.sheet, gain) if gain else (self.sheet, [])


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
    attribute = LabelledField(Attribute, required=False)
    edge = forms.ChoiceField(choices=[(key, it.name) for key, it in EDGES.items()], required=False)
    approved = forms.BooleanField(label=_("The GM approves a starred Edge"), required=False)

    def clean(self) -> dict[str, Any]:
        kind = self.cleaned_data.get("kind")
        if kind and kind not in self.errors and not self.cleaned_data[kind]:
            self.add_error(None, _("Choose what the advance buys."))
        return self.cleaned_data


class Advance(MouseAction):
    template = "savage/advancement.html#advance_dialog"
    form_class = AdvanceForm

    def check(self) -> None:
        super().check()
        advancement.check_due(self.sheet)

    def change(self, action: Action, form: AdvanceForm) -> Outcome[Mouse]:
        picked = form.cleaned_data
        if picked["kind"] == "edge":
            return advancement.take_edge(self.sheet, picked["edge"], approved=picked["approved"])
        if picked["kind"] == "attribute":
            return advancement.raise_attribute(self.sheet, picked["attribute"])
        return advancement.raise_skills(self.sheet, picked["skills"])


def _recap_advancement(events: Sequence[XpChanged | Advanced]) -> Iterator[str]:
    gained: Counter[str] = Counter()
    for each in events:
        if isinstance(each, XpChanged):
            gained[each.who] += each.after - each.before
    for who, xp in (+gained).items():
        yield gettext("%(who)s gained %(xp)s XP") % {"who": who, "xp": xp}
    for each in events:
        if isinstance(each, Advanced):
            yield gettext("%(who)s took %(bought)s") % {"who": each.who, "bought": each.bought}


FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/xp/", ChangeExperience.as_view(), name="experience"),
        path("characters/<slug:slug>/advance/", Advance.as_view(), name="advance"),
    ],
    wording=["savage/advancement.html"],
    places={"sheet-more": "savage/advancement.html#sheet_menu"},
    recap=[RecapSection(_("Advancement"), 30, {XpChanged, Advanced}, _recap_advancement)],
)
