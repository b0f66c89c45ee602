from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from rules.mazerats.adventurer import MOST_SILVER
from rules.mazerats.gear import Light
from rules.mazerats.market import WARES
from sheets.documents.fields import LineField
from sheets.mazerats.forms.base import SheetForm
from sheets.mazerats.forms.fields import key_field


class BuyForm(SheetForm):
    ware = key_field(
        {key: ware.name for key, ware in WARES.items()},
        label=_("What"),
        error_messages={"required": _("Choose something.")},
    )
    name = LineField(label=_("Call it"))
    price = CountField(label=_("Another price"), most=MOST_SILVER, required=False)
    found = forms.BooleanField(label=_("Found, not bought"), required=False)


class LightForm(SheetForm):
    light = key_field(dict.fromkeys(Light, ""))
