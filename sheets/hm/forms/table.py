"""Harm, Winters and the setting: the small forms that the sheet and the GM share."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from rules.hm.contenders import MOST_HARM, Harm
from sheets.documents.fields import LineField
from sheets.hm import labels
from sheets.hm.forms.choices import pills


class HarmForm(forms.Form):
    amount = CountField(label=_("Amount"), least=1, most=MOST_HARM)
    kind = pills(
        labels.HARMS,
        label=_("Kind of Harm"),
        initial=Harm.ORDINARY,
        required=False,
        empty_value=Harm.ORDINARY,
    )


class RecoveryForm(forms.Form):
    amount = CountField(label=_("Amount"), least=1, most=MOST_HARM)
    kind = pills({None: _("Either"), **labels.HARMS}, label=_("Kind of Harm"), initial="")


class WinterForm(forms.Form):
    place = LineField(label=_("Where is it spent?"))


class FacesForm(forms.Form):
    lowest = pills(labels.FACES, label=_("A die succeeds on"))
