"""Setting the sheet's numbers by hand."""

from django import forms
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import AmountField, CountField
from campaigns.forms import EditingForm
from campaigns.registry import Feature
from rules.mazerats import tallies
from rules.mazerats.adventurer import Adventurer
from rules.outcomes import Outcome
from sheets.mazerats import labels
from sheets.mazerats.base import AdventurerAction, SheetForm
from sheets.mazerats.fields import key_field


class NudgeForm(SheetForm):
    tally = key_field(labels.TALLIES)
    by = key_field({-1: "", 1: ""})


class Nudge(AdventurerAction):
    form_class = NudgeForm
    quiet = True

    def change(self, action: Action, form: NudgeForm) -> Outcome[Adventurer]:
        tally, by = form.cleaned_data["tally"], form.cleaned_data["by"]
        return tallies.correct(self.sheet, {tally: tallies.count(self.sheet, tally) + by})


class SilverForm(SheetForm):
    silver = AmountField(label=_("Silver"), help_text=_("A new total, or a change like +20 or -3."))


class Silver(AdventurerAction):
    template = "mazerats/tallies.html#silver_dialog"
    form_class = SilverForm

    def change(self, action: Action, form: SilverForm) -> Outcome[Adventurer]:
        silver = form.cleaned_data["silver"].applied_to(self.sheet.silver)
        return tallies.correct(self.sheet, {"silver": silver})


class NumbersForm(EditingForm, SheetForm):
    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        return {
            tally: CountField(
                label=labels.TALLIES[tally],
                least=least,
                most=most,
                initial=tallies.count(sheet, tally),
            )
            for tally, (least, most) in tallies.LIMITS.items()
        }


class Correct(AdventurerAction):
    template = "mazerats/tallies.html#numbers_dialog"
    form_class = NumbersForm

    def change(self, action: Action, form: NumbersForm) -> Outcome[Adventurer]:
        return tallies.correct(self.sheet, form.edits())


_urls = [
    path("nudge/", Nudge.as_view(), name="nudge"),
    path("silver/", Silver.as_view(), name="silver"),
    path("numbers/", Correct.as_view(), name="numbers"),
]

FEATURE = Feature(
    urls=[path("characters/<slug:slug>/", include(_urls))],
    wording=["mazerats/tallies.html"],
    places={"sheet-more": "mazerats/tallies.html#sheet_menu"},
)
