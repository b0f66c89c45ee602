"""The written parts of a sheet: name and looks, convictions, gear and relationships."""

from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField, NameField, TextField
from campaigns.forms import EditingForm
from campaigns.registry import Feature
from rules.documents import TEXT_LENGTH
from rules.mouseguard import edits
from rules.mouseguard.guard import OLDEST, Fur, Guard
from rules.mouseguard.ranks import Rank
from rules.outcomes import Outcome
from sheets.documents.fields import LineField
from sheets.documents.views import Renaming
from sheets.mouseguard.base import GuardAction, radios


class PassageField(TextField):
    """A few lines of optional text."""

    def __init__(self, **kwargs: Any) -> None:
        widget = forms.Textarea({"rows": 2})
        super().__init__(max_length=TEXT_LENGTH, required=False, widget=widget, **kwargs)


def rank_field(**kwargs: Any) -> forms.TypedChoiceField:
    return radios([(rank, rank.label) for rank in Rank], label=_("Rank"), coerce=Rank, **kwargs)


def fur_field(**kwargs: Any) -> forms.TypedChoiceField:
    return radios([(fur, fur.title()) for fur in Fur], label=_("Fur"), coerce=Fur, **kwargs)


class _Rewrite(GuardAction):
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"initial": vars(self.sheet) | vars(self.sheet.ties)}

    def change(self, action: Action, form: EditingForm) -> Outcome[Guard]:
        return edits.rewrite(self.sheet, **form.edits())


class DetailsForm(EditingForm):
    name = NameField(label=_("Name"))
    home = LineField(label=_("Hometown"))
    age = CountField(label=_("Age, in seasons"), most=OLDEST)
    cloak = LineField(label=_("Cloak"), suggestions="cloaks")
    fur = fur_field()
    rank = rank_field()


class EditDetails(_Rewrite, Renaming[Guard]):
    template = "mouseguard/details.html#details_dialog"
    form_class = DetailsForm


class ConvictionFields(forms.Form):
    belief = PassageField(label=_("Belief"), help_text=_("Why you serve."))
    instinct = PassageField(label=_("Instinct"), help_text=_("What you do without thinking."))
    goal = PassageField(label=_("Goal"), help_text=_("What you want from this mission."))


class ConvictionsForm(EditingForm, ConvictionFields):
    pass


class EditConvictions(_Rewrite):
    template = "mouseguard/details.html#convictions_dialog"
    form_class = ConvictionsForm


class GearFields(forms.Form):
    weapon = LineField(label=_("Weapon"), suggestions="weapons")
    armour = LineField(label=_("Armour"), suggestions="armours")
    gear = PassageField(label=_("Gear"))


class GearForm(EditingForm, GearFields):
    pass


class EditGear(_Rewrite):
    template = "mouseguard/details.html#gear_dialog"
    form_class = GearForm


class TieFields(forms.Form):
    parents = LineField(label=_("Parents"))
    artisan = LineField(label=_("Senior artisan"))
    mentor = LineField(label=_("Mentor"))
    friend = LineField(label=_("Friend"))
    enemy = LineField(label=_("Enemy"))


class TiesForm(EditingForm, TieFields):
    contacts = PassageField(label=_("Contacts"), help_text=_("Mice found with Circles."))


class EditTies(_Rewrite):
    template = "mouseguard/details.html#ties_dialog"
    form_class = TiesForm


FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/details/", EditDetails.as_view(), name="details"),
        path("characters/<slug:slug>/convictions/", EditConvictions.as_view(), name="convictions"),
        path("characters/<slug:slug>/gear/", EditGear.as_view(), name="gear"),
        path("characters/<slug:slug>/ties/", EditTies.as_view(), name="ties"),
    ]
)
