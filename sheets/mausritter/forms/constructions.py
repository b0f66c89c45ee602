from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from campaigns.forms import PartlyEditingForm
from rules.mausritter.constructions import PRICE_PER_CUBE, RoomKind, Works
from sheets.mausritter import labels
from sheets.mausritter.forms.common import OfferForm, PreviewedForm


class BuildForm(PartlyEditingForm, PreviewedForm):
    name = NameField(label=_("Name"), show_hidden_initial=True)
    teams = CountField(label=_("Teams of three diggers"), least=1, most=99, initial=1)
    hard = forms.BooleanField(label=_("Not soil: twice as slow"), required=False)
    pay_diggers = forms.BooleanField(label=_("Pay the diggers now"), required=False, initial=True)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for room, price in PRICE_PER_CUBE.items():
            label = f"{labels.ROOMS[room]}, {price:,}p"
            self.fields[room] = CountField(label=label, most=999, required=False)

    def works(self) -> Works:
        return Works(
            {room: self.so_far(room) or 0 for room in RoomKind},
            teams=self.so_far("teams") or 1,
            in_soil=not self.so_far("hard"),
            pay_diggers=self.so_far("pay_diggers"),
        )


class UpkeepForm(OfferForm):
    months = CountField(label=_("Months"), least=1, most=120, initial=1)
