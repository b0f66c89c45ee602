from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.forms import EditingForm
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.expedition import LONGEST_AWAKE
from rules.mazerats.rests import PROVISIONS, Rest, RestPlan
from sheets.documents.fields import LineField
from sheets.mazerats import labels
from sheets.mazerats.forms.base import SheetForm
from sheets.mazerats.forms.fields import key_field


class TravelForm(forms.Form):
    place = key_field(labels.PLACES)


class ExpeditionForm(EditingForm):
    awake = CountField(label=_("Dungeon turns since the party slept"), most=LONGEST_AWAKE)
    weather = LineField(label=_("Weather"))
    trace = forms.BooleanField(label=_("A trace leads to the next encounter"), required=False)


class WhoForm(forms.Form):
    """A box to tick for each of those `named`. All are ticked at first."""

    def __init__(self, *args: Any, named: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["who"] = forms.MultipleChoiceField(
            label=_("Who"),
            choices=list(named.items()),
            initial=list(named),
            required=False,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": _("One of them has just left the party.")},
        )

    def clean_who(self) -> list[str]:
        return list(dict.fromkeys(self.cleaned_data["who"]))


class DrawForm(WhoForm):
    # The session that was under way when it opened.
    session = forms.IntegerField(required=False, widget=forms.HiddenInput)


class ConsumeForm(SheetForm):
    supply = key_field(dict.fromkeys(PROVISIONS, ""))
    # The button said "Eat" or "Drink", and so must not turn into going without.
    has_some = forms.BooleanField(required=False)

    def clean(self) -> None:
        supply = self.cleaned_data.get("supply")
        if supply and self.cleaned_data["has_some"] and not self.sheet.supplies[supply]:
            raise forms.ValidationError(_("There is none left."))


class RestForm(forms.Form):
    rest = key_field(labels.RESTS, label=_("Kind of rest"), initial=Rest.BREAK)
    provided = forms.BooleanField(label=_("Somebody else provides or pays"), required=False)
    weakened = key_field(labels.STATS, _("Nothing"), label=_("A crippled part costs a point of"))

    def plan(self) -> RestPlan:
        """Of a form that is valid, or not yet sent."""
        if not self.is_bound:
            return RestPlan(self["rest"].initial)
        chosen = self.cleaned_data
        return RestPlan(
            chosen["rest"],
            chosen["provided"],
            tended=chosen.get("tended"),
            weakened=chosen["weakened"],
        )


class OwnRestForm(RestForm, SheetForm):
    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        hurt = {part: label for part, label in labels.PARTS.items() if part in sheet.injuries}
        return {"tended": key_field(hurt, _("From the head down"), label=_("Heal first"))}


class PartyRestForm(RestForm, WhoForm):
    pass
