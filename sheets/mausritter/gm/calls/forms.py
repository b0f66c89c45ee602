from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import NameField
from rules.mausritter.saves import Edge
from rules.mausritter.scores import Stat
from sheets.mausritter.forms import RecipientsForm, attribute_field
from sheets.mausritter.gm.calls.models import REASON_LENGTH


class AskForm(RecipientsForm):
    stat = attribute_field(_("Attribute"), initial=Stat.DEX.value)
    edge = forms.ChoiceField(
        label=_("Edge"),
        choices=[
            (Edge.NONE.value, _("Plain")),
            (Edge.ADVANTAGE.value, _("Advantage")),
            (Edge.DISADVANTAGE.value, _("Disadvantage")),
        ],
        initial=Edge.NONE.value,
        required=False,
        widget=forms.RadioSelect,
    )
    penalty = forms.ChoiceField(
        label=_("On a failure"),
        choices=[
            ("", _("I will say")),
            ("exhausted", _("Exhausted")),
            ("frightened", _("Frightened")),
        ],
        initial="",
        required=False,
        widget=forms.RadioSelect,
    )
    reason = NameField(label=_("What for? (optional)"), max_length=REASON_LENGTH, required=False)
