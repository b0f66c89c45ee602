"""Meals and rests. A rest's dialog says what it would do, in the words that the log will use."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.events import StoredEvent, as_stored
from campaigns.registry import Feature
from rules.mazerats import party_rests
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.expedition import CAMP_DUE, Expedition, Party, Place
from rules.mazerats.rests import PROVISIONS, Rest, RestPlan
from rules.outcomes import Outcome, Refusal
from sheets.mazerats import labels
from sheets.mazerats.base import AdventurerAction, SheetForm
from sheets.mazerats.documents import EXPEDITION
from sheets.mazerats.fields import key_field
from sheets.mazerats.gm.base import (
    GmAction,
    WhoForm,
    company_of,
    expedition_of,
    party_of,
    save_party,
)


class UpkeepAction(AdventurerAction):
    """One adventurer's meal or rest, which is also recorded on the expedition."""

    @property
    def alone(self) -> Party:
        """A party of only this adventurer."""
        return Party(expedition_of(self.state), {self.member.key: self.sheet})

    def apply_rule(self, form: Any) -> Outcome[Party]:
        raise NotImplementedError

    def perform(self, action: Action, form: Any) -> None:
        (expedition, company), events = self.apply_rule(form)
        self.member.save(action, company[self.member.key])
        EXPEDITION.save(action, expedition, events)


class ConsumeForm(SheetForm):
    supply = key_field(dict.fromkeys(PROVISIONS, ""))
    # The button said "Eat" or "Drink". If the page was stale, refuse rather than go without.
    has_some = forms.BooleanField(required=False)

    def clean(self) -> None:
        supply = self.cleaned_data.get("supply")
        if supply and self.cleaned_data["has_some"] and not self.sheet.supplies[supply]:
            raise forms.ValidationError(_("There is none left."))


class Consume(UpkeepAction):
    form_class = ConsumeForm

    def apply_rule(self, form: ConsumeForm) -> Outcome[Party]:
        return party_rests.eat_or_drink(self.alone, self.member.key, form.cleaned_data["supply"])


class RestForm(forms.Form):
    rest = key_field(labels.RESTS, label=_("Kind of rest"), initial=Rest.BREAK)
    provided = forms.BooleanField(label=_("Somebody else provides or pays"), required=False)
    weakened = key_field(labels.STATS, _("Nothing"), label=_("A crippled part costs a point of"))

    def plan(self) -> RestPlan:
        """The form must be valid, or unbound."""
        if not self.is_bound:
            return RestPlan(self["rest"].initial)
        chosen = self.cleaned_data
        return RestPlan(
            chosen["rest"],
            chosen["provided"],
            tended=chosen.get("tended"),
            weakened=chosen["weakened"],
        )


class Forecast(NamedTuple):
    """What a rest would log, or why it would be refused."""

    events: list[StoredEvent]
    refusal: str = ""


def _forecast(rest: Callable[[RestPlan], Outcome[object]], form: RestForm) -> Forecast:
    if form.errors:
        return Forecast([])
    try:
        return Forecast([as_stored(each) for each in rest(form.plan())[1]])
    except Refusal as refusal:
        return Forecast([], str(refusal))


def _likeliest_rest(expedition: Expedition, awake: int) -> dict[str, Rest]:
    """As a form's initial data."""
    if expedition.place is Place.TOWN:
        return {"rest": Rest.DAY}
    return {"rest": Rest.CAMP if awake >= CAMP_DUE else Rest.BREAK}


class OwnRestForm(RestForm, SheetForm):
    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        hurt = {part: label for part, label in labels.PARTS.items() if part in sheet.injuries}
        return {"tended": key_field(hurt, _("From the head down"), label=_("Heal first"))}


class OwnRest(UpkeepAction):
    template = "mazerats/gm/rests.html#own_rest_dialog"
    form_class = OwnRestForm

    def initial(self) -> dict[str, Any]:
        expedition = self.alone.expedition
        return _likeliest_rest(expedition, expedition.awake_of(self.member.key))

    def context(self, form: Any) -> dict[str, Any]:
        return super().context(form) | {"forecast": _forecast(self._rest, form)}

    def apply_rule(self, form: OwnRestForm) -> Outcome[Party]:
        return self._rest(form.plan())

    def _rest(self, plan: RestPlan) -> Outcome[Party]:
        with_party = self.member.key in company_of(self.state) and not self.state.campaign.solo
        rest = party_rests.rest_alone if with_party else party_rests.rest_apart
        return rest(self.alone, self.member.key, plan)


class PartyRestForm(RestForm, WhoForm):
    pass


class PartyRest(GmAction):
    template = "mazerats/gm/rests.html#party_rest_dialog"
    form_class = PartyRestForm

    def form_options(self) -> dict[str, Any]:
        named, expedition = {it.key: it.name for it in self.party}, expedition_of(self.state)
        return {"named": named, "initial": _likeliest_rest(expedition, expedition.awake)}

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


FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/consume/", Consume.as_view(), name="consume"),
        path("characters/<slug:slug>/rest/", OwnRest.as_view(), name="rest"),
        path("c/<slug:slug>/rest/", PartyRest.as_view(), name="rest-party"),
    ],
    wording=["mazerats/gm/rests.html"],
    places={"party-actions": "mazerats/gm/rests.html#party_button"},
)
