"""Damage, wounds and afflictions."""

from collections.abc import Iterator, Sequence
from typing import Any

from django import forms
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.registry import Feature, RecapSection
from rules.mazerats import entries, harm
from rules.mazerats.adventurer import MOST_DAMAGE, Adventurer
from rules.mazerats.body import Part
from rules.mazerats.harm import PartHurt
from rules.outcomes import Outcome
from sheets.mazerats import labels
from sheets.mazerats.base import AdventurerAction, SheetForm
from sheets.mazerats.entries import NamedForm
from sheets.mazerats.fields import key_field


class DamageForm(SheetForm):
    amount = CountField(label=_("Amount"), least=1, most=MOST_DAMAGE)


class Damage(AdventurerAction):
    template = "mazerats/harm.html#damage_dialog"
    form_class = DamageForm

    def change(self, action: Action, form: DamageForm) -> Outcome[Adventurer]:
        return harm.take_damage(self.sheet, form.cleaned_data["amount"], action.dice)


class InjuryForm(SheetForm):
    injury = key_field(labels.INJURIES, label=_("State"))


class MarkPart(AdventurerAction):
    template = "mazerats/harm.html#part_dialog"
    form_class = InjuryForm

    @property
    def part(self) -> Part:
        return self.named("part", Part)

    def initial(self) -> dict[str, Any]:
        return {"injury": self.sheet.injury(self.part)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"part": self.part}

    def change(self, action: Action, form: InjuryForm) -> Outcome[Adventurer]:
        return harm.mark(self.sheet, self.part, form.cleaned_data["injury"])


class Afflict(AdventurerAction):
    template = "mazerats/harm.html#afflict_dialog"
    form_class = NamedForm

    def change(self, action: Action, form: NamedForm) -> Outcome[Adventurer]:
        return entries.afflict(self.sheet, form.cleaned_data["name"])


def _recap(events: Sequence[PartHurt]) -> Iterator[str]:
    for hurt in events:
        part, injury = labels.PARTS[hurt.part], labels.INJURIES[hurt.injury]
        yield f"{hurt.who}: {part.lower()} {injury.lower()}"


_urls = [
    path("damage/", Damage.as_view(), name="damage"),
    path("body/<slug:part>/", MarkPart.as_view(), name="part"),
    path("afflictions/", Afflict.as_view(), name="afflict"),
]

FEATURE = Feature(
    urls=[path("characters/<slug:slug>/", include(_urls))],
    wording=["mazerats/harm.html"],
    places={"sheet-more": "mazerats/harm.html#sheet_menu"},
    recap=[RecapSection(_("Wounds"), 30, {PartHurt}, _recap)],
)
