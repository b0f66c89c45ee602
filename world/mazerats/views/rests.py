"""A rest's dialog says what it would do, in the words that the log will use."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any, NamedTuple

from campaigns.door import Action
from campaigns.live.scene import Scene
from rules.mazerats import halts, rests
from rules.mazerats.expedition import Party, Place
from rules.mazerats.rests import Rest, Stay
from rules.outcomes import Outcome, Refusal
from sheets.mazerats.views.base import AdventurerAction
from world.mazerats.forms import OwnRestForm, PartyRestForm, StayForm
from world.mazerats.table import EXPEDITION, keep_party, party_of
from world.mazerats.views.base import GmAction


class Forecast(NamedTuple):
    events: list[dict[str, Any]]
    refusal: str = ""


def _forecast(rest: Callable[[Stay], Outcome[object]], form: StayForm) -> Forecast:
    if form.errors:
        return Forecast([])
    try:
        return Forecast([asdict(each) for each in rest(form.stay())[1]])
    except Refusal as refusal:
        return Forecast([], str(refusal))


def _likeliest(scene: Scene) -> dict[str, Rest]:
    expedition = EXPEDITION.whole(scene)
    if expedition.place is Place.TOWN:
        return {"rest": Rest.DAY}
    return {"rest": Rest.CAMP if expedition.must_camp else Rest.BREAK}


class OwnRest(AdventurerAction):
    template = "mazerats/rests/own.html"
    form_class = OwnRestForm

    def initial(self) -> dict[str, Any]:
        return _likeliest(self.scene)

    def context(self, form: Any) -> dict[str, Any]:
        return super().context(form) | {"forecast": _forecast(self._rest, form)}

    def perform(self, action: Action, form: OwnRestForm) -> None:
        (expedition, company), events = self._rest(form.stay())
        self.member.keep(action, company[self.member.key])
        EXPEDITION.keep(action, expedition, events)

    def _rest(self, stay: Stay) -> Outcome[Party]:
        party, who = party_of(self.scene), self.member.key
        if who in party.company and not self.scene.campaign.solo:
            return halts.rest_alone(party, who, stay)
        sheet, events = rests.rest(self.sheet, stay)
        return Party(party.expedition, {who: sheet}), events


class PartyRest(GmAction):
    template = "mazerats/rests/party.html"
    form_class = PartyRestForm

    def form_options(self) -> dict[str, Any]:
        named = {member.key: member.name for member in self.party}
        return {"named": named, "initial": _likeliest(self.scene)}

    def context(self, form: Any) -> dict[str, Any]:
        party = party_of(self.scene)
        forecasts = {
            who: _forecast(partial(halts.share_of_rest, party, who), form) for who in party.company
        }
        return {"forecasts": forecasts, **party._asdict()}

    def perform(self, action: Action, form: PartyRestForm) -> None:
        party, resting = party_of(self.scene), form.cleaned_data["who"]
        keep_party(action, *halts.rest_together(party, resting, form.stay(), action.dice))
