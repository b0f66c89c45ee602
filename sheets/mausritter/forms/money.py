from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from campaigns.forms import set_choices
from rules.mausritter.inventory import MOST_PIPS
from rules.mausritter.trade import PIPS_PER_XP_GIVEN
from sheets.mausritter.forms.common import OfferForm, PreviewedForm, holder_choices, taker_field
from sheets.mausritter.holders import Member

MOST_AT_ONCE = 100


class BuyForm(OfferForm, PreviewedForm):
    number = CountField(label=_("How many"), least=1, most=MOST_AT_ONCE, initial=1)
    silvered = forms.BooleanField(label=_("Silvered, at ten times the price"), required=False)
    to = taker_field(_("For"))

    def __init__(self, *args: Any, takers: list[Member], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        set_choices(self, "to", holder_choices(takers))


class SellForm(forms.Form):
    price = CountField(label=_("Agreed price"), most=MOST_PIPS, required=False)


class BankForm(PreviewedForm):
    way = forms.ChoiceField(
        label=_("Deposit or withdraw"),
        choices=[("deposit", _("Deposit")), ("withdraw", _("Withdraw"))],
        initial="deposit",
        widget=forms.RadioSelect,
    )
    amount = CountField(label=_("Pips"), least=1, most=MOST_PIPS)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Choosing the way asks for a preview before any number is typed.
        self.fields["amount"].required = "preview" not in self.data


class DonationForm(forms.Form):
    amount = CountField(label=_("Pips"), least=PIPS_PER_XP_GIVEN, most=MOST_PIPS)
    purpose = NameField(label=_("On what (optional)"), required=False)
