"""Buying, and keeping a light."""

from campaigns.door import Action
from rules.mazerats import market, supplies
from rules.mazerats.adventurer import Adventurer
from rules.outcomes import Outcome
from sheets.mazerats.forms.gear import BuyForm, LightForm
from sheets.mazerats.views.base import AdventurerAction


class Buy(AdventurerAction):
    template = "mazerats/dialogs/buy.html"
    form_class = BuyForm

    def change(self, action: Action, form: BuyForm) -> Outcome[Adventurer]:
        chosen = form.cleaned_data
        price = 0 if chosen["found"] else chosen["price"]
        return market.buy(self.sheet, market.WARES[chosen["ware"]], chosen["name"], price)


class SetLight(AdventurerAction):
    form_class = LightForm
    quiet = True

    def change(self, action: Action, form: LightForm) -> Outcome[Adventurer]:
        return supplies.set_light(self.sheet, form.cleaned_data["light"])
