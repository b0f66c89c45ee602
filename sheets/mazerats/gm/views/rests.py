"""Meals and rests. A rest's dialog says what it would do, in the words that the log will use."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from campaigns.door import Action
from campaigns.events import as_stored
from rules.mazerats import party_rests
from rules.mazerats.expedition import CAMP_DUE, Expedition, Party, Place
from rules.mazerats.rests import Rest, RestPlan
from rules.outcomes import Outcome, Refusal
from sheets.mazerats.gm.forms import ConsumeForm, OwnRestForm, PartyRestForm, RestForm
from sheets.mazerats.gm.table import EXPEDITION, company_of, expedition_of, party_of, save_party
from sheets.mazerats.gm.views.base import GmAction
from sheets.mazerats.views.base import AdventurerAction


class Forecast(NamedTuple):
    events: list[dict[str, Any]]
    refusal: str = ""


def _forecast(rest: Callable[[RestPlan], Outcome[object]], form: RestForm) -> Forecast:
    if form.errors:
        return Forecast([])
    try:
        return Forecast([as_stored(each) for each in rest(form.plan())[1]])
    except Refusal as refusal:
        return Forecast([], str(refusal))


def _likeliest(expedition: Expedition, awake: int) -> dict[str, Rest]:
    if expedition.place is Place.TOWN:
        return {"rest": Rest.DAY}
    return {"rest": Rest.CAMP if awake >= CAMP_DUE else Rest.BREAK}


class OwnHalt(AdventurerAction):
    """One adventurer's meal or rest, of which the expedition takes note."""

    @property
    def alone(self) -> Party:
        return Party(expedition_of(self.state), {self.member.key: self.sheet})

    def halt(self, form: Any) -> Outcome[Party]:
        raise NotImplementedError

    def perform(self, action: Action, form: Any) -> None:
        (expedition, company), events = self.halt(form)
        self.member.save(action, company[self.member.key])
        EXPEDITION.save(action, expedition, events)


class Consume(OwnHalt):
    form_class = ConsumeForm

    def halt(self, form: ConsumeForm) -> Outcome[Party]:
        return party_rests.eat_or_drink(self.alone, self.member.key, form.cleaned_data["supply"])


class OwnRest(OwnHalt):
    template = "mazerats/rests/own.html"
    form_class = OwnRestForm

    def initial(self) -> dict[str, Any]:
        expedition = self.alone.expedition
        return _likeliest(expedition, expedition.awake_of(self.member.key))

    def context(self, form: Any) -> dict[str, Any]:
        return super().context(form) | {"forecast": _forecast(self._rest, form)}

    def halt(self, form: OwnRestForm) -> Outcome[Party]:
        return self._rest(form.plan())

    def _rest(self, plan: RestPlan) -> Outcome[Party]:
        with_party = self.member.key in company_of(self.state) and not self.state.campaign.solo
        rest = party_rests.rest_alone if with_party else halts.rest_apart
        return rest(self.alone, self.member.key, plan)


class PartyRest(GmAction):
    template = "mazerats/rests/party.html"
    form_class = PartyRestForm

    def form_options(self) -> dict[str, Any]:
        named, expedition = {it.key: it.name for it in self.party}, expedition_of(self.state)
        return {"named": named, "initial": _likeliest(expedition, expedition.awake)}

    def context(self, form: Any) -> dict[str, Any]:
        party = party_of(self.state)
        resting = [who for who in party.company if who in form["who"].value()]
        forecasts = [
            _forecast(partial(party_rests.share_of_rest, party, who), form) for who in resting
        ]
        try:
            if not form.errors:
                party_rests.check_rest_together(party.expedition, resting, form.plan().rest)
        except Refusal as refusal:
            forecasts = [Forecast([], str(refusal))]
        return {"forecasts": forecasts, **party._asdict()}

    def perform(self, action: Action, form: PartyRestForm) -> None:
        party, resting = party_of(self.state), form.cleaned_data["who"]
        save_party(action, *party_rests.rest_together(party, resting, form.plan(), action.dice))
