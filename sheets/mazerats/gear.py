"""Buying gear, and lighting a torch or a lantern."""

from django import forms
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.registry import Feature
from rules.mazerats import market, supplies
from rules.mazerats.adventurer import MOST_SILVER, Adventurer
from rules.mazerats.gear import Light
from rules.mazerats.market import WARES
from rules.outcomes import Outcome
from sheets.documents.fields import LineField
from sheets.mazerats.base import AdventurerAction, SheetForm
from sheets.mazerats.fields import key_field


class BuyForm(SheetForm):
    ware = key_field(
        {key: ware.name for key, ware in WARES.items()},
        label=_("What"),
        error_messages={"required": _("Choose something.")},
    )
    name = LineField(label=_("Call it"))
    price = CountField(label=_("Another price"), most=MOST_SILVER, required=False)
    found = forms.BooleanField(label=_("Found, not bought"), required=False)


class Buy(AdventurerAction):
    template = "mazerats/gear.html#buy_dialog"
    form_class = BuyForm

    def change(self, action: Action, form: BuyForm) -> Outcome[Adventurer]:
        chosen = form.cleaned_data
        price = 0 if chosen["found"] else chosen["price"]
        return market.buy(self.sheet, market.WARES[chosen["ware"]], chosen["name"], price)


class LightForm(SheetForm):
    light = key_field(dict.fromkeys(Light, ""))


class SetLight(AdventurerAction):
    form_class = LightForm
    quiet = True

    def change(self, action: Action, form: LightForm) -> Outcome[Adventurer]:
        return supplies.set_light(self.sheet, form.cleaned_data["light"])


_urls = [
    path("items/", Buy.as_view(), name="buy"),
    path("light/", SetLight.as_view(), name="light"),
]

FEATURE = Feature(
    urls=[path("characters/<slug:slug>/", include(_urls))],
    wording=["mazerats/gear.html"],
)
