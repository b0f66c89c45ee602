from typing import Any

from campaigns.door import Action
from rules.mazerats import hat
from world.mazerats.forms import WhoForm
from world.mazerats.table import HAT, company_of, keep_company, players_of
from world.mazerats.views.base import GmAction


class Draw(GmAction):
    template = "mazerats/hat/draw.html"
    form_class = WhoForm

    def form_options(self) -> dict[str, Any]:
        players = players_of(self.scene)
        return {"named": {it.key: f"{players[it.key]} ({it.name})" for it in self.party}}

    def perform(self, action: Action, form: WhoForm) -> None:
        scene, present = self.scene, form.cleaned_data["who"]
        (drawn_from, company), events = hat.end_session(
            HAT.whole(scene), company_of(scene), players_of(scene), present, action.dice
        )
        keep_company(action, company)
        HAT.keep(action, drawn_from, events)


class Refill(GmAction):
    template = "mazerats/hat/refill.html"
    form_class = WhoForm

    def form_options(self) -> dict[str, Any]:
        names = players_of(self.scene).values()
        inside = HAT.whole(self.scene).holds(names)
        return {"named": {name: name for name in names}, "initial": {"who": inside}}

    def perform(self, action: Action, form: WhoForm) -> None:
        names, inside = players_of(self.scene).values(), form.cleaned_data["who"]
        HAT.keep(action, *hat.refill(HAT.whole(self.scene), names, inside))
