from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from campaigns.forms import EditingForm, set_choices
from rules.mausritter import hiring
from rules.mausritter.backgrounds import Species
from rules.mausritter.followers import wages_for
from rules.mausritter.inventory import MOST_PIPS
from sheets.mausritter.forms.common import PreviewedForm, holder_choices
from sheets.mausritter.holders import Member


def _method(fee: int) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("How"),
        choices=[("save", _("Try a WIL save")), ("pay", _("Pay %(fee)sp") % {"fee": f"{fee:,}"})],
        initial="save",
        widget=forms.RadioSelect,
    )


class RecruitForm(forms.Form):
    trade = forms.ChoiceField(
        label=_("Looking for"),
        choices=[
            (key, _("%(name)s: %(wage)sp a day, d%(number)s to be had") % vars(trade))
            for key, trade in hiring.TRADES.items()
        ],
    )
    wanted = CountField(label=_("How many you want"), least=1, most=6, initial=1)
    method = _method(hiring.HIRING_FEE)


class AdoptForm(forms.Form):
    name = NameField(label=_("Name"))
    role = NameField(label=_("Work"), required=False)
    species = forms.TypedChoiceField(
        label=_("Kind"),
        choices=[("mouse", _("Mouse")), ("rat", _("Rat")), ("beetle", _("Beetle"))],
        coerce=Species,
        initial="mouse",
        widget=forms.RadioSelect,
    )


class WarbandForm(forms.Form):
    name = NameField(label=_("Name"))
    method = _method(hiring.WARBAND_FEE)


class WageForm(EditingForm):
    wage = CountField(label=_("Pips a day"), most=MOST_PIPS)

    def __init__(self, *args: Any, weekly: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if weekly:
            self.fields["wage"].label = _("Pips a week")


class WagesForm(PreviewedForm):
    # As the dialog showed it.
    wage = CountField(most=MOST_PIPS)
    periods = CountField(label=_("Days"), most=999)
    bonus = CountField(label=_("On top, for XP"), most=MOST_PIPS, required=False)

    def __init__(self, *args: Any, weekly: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if weekly:
            self.fields["periods"].label = _("Weeks")

    def total(self, wage: int) -> int:
        return wages_for(wage, self.so_far("periods") or 0, self.so_far("bonus") or 0)


class MoraleForm(forms.Form):
    loyal = forms.BooleanField(label=_("Loyal or well paid: roll with Advantage"), required=False)


class DismissForm(forms.Form):
    hand_back = forms.BooleanField(
        label=_("Take back the cards and pips first"), required=False, initial=True
    )
    pay = forms.BooleanField(label=_("Pay the wages that are owed"), required=False, initial=True)


class LeaderForm(EditingForm):
    leader = forms.TypedChoiceField(
        label=_("Follows"),
        coerce=int,
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose whom it follows.")},
    )

    def __init__(self, *args: Any, leaders: list[Member], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        set_choices(self, "leader", holder_choices(leaders))
