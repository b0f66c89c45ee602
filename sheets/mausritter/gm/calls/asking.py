"""The GM asks for a save, the players roll it, and the results gather above the party."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.db.models import F
from django.db.models.lookups import Exact
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import NameField
from campaigns.live.cache import ANYTHING, Shown
from campaigns.live.regions import Audience, Region
from campaigns.models import Campaign, Seat
from campaigns.registry import Feature
from campaigns.state import CampaignState
from rules.mausritter import saves
from rules.mausritter.belongings import gain
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.saves import Edge
from rules.mausritter.scores import Stat
from rules.outcomes import Event, Refusal
from sheets.mausritter.forms import RecipientsForm, attribute_field
from sheets.mausritter.gm.base import GmAction
from sheets.mausritter.gm.calls.models import REASON_LENGTH, Answer, Call
from sheets.mausritter.gm.clock.passing import TimePassed
from sheets.mausritter.holders import Member
from sheets.mausritter.party import Party, party_in
from sheets.mausritter.sheet import Sheet
from sheets.mausritter.store import save_inventory
from sheets.models import Status


@dataclass(frozen=True)
class Asked:
    """A member of the party, and its answer to one call."""

    member: Member
    answer: Answer

    @property
    def waiting(self) -> bool:
        """Whoever has died, fled or gone home since is not waited for."""
        is_here = self.member.status is Status.ACTIVE and self.member in self.member.household
        return self.answer.passed is None and is_here


def open_answers(campaign: Campaign) -> list[Answer]:
    answers = Answer.objects.filter(call__campaign=campaign, call__closed=False)
    return list(answers.select_related("call").order_by("call", "pk"))


def by_call(answers: Sequence[Answer], party: Party) -> dict[Call, list[Asked]]:
    present = {m.character.pk: m for m in party.members.values() if not m.character.gone}
    calls: dict[Call, list[Asked]] = {}
    for answer in answers:
        if member := present.get(answer.character_id):
            calls.setdefault(answer.call, []).append(Asked(member, answer))
    return calls


# Asking


@dataclass(frozen=True)
class SaveAsked(Event):
    kind = "save_asked"

    names: list[str]
    stat: Stat
    edge: Edge
    reason: str


def ask(action: Action, party: Party, call: Call, members: Sequence[Member]) -> None:
    """Saves a new call, and closes the earlier ones that everyone has answered."""
    _close_answered(action, open_answers(action.campaign), party)
    call.campaign = action.campaign
    action.save(call)
    for member in members:
        asked_of = Answer(call=call, character=member.character)
        action.save(asked_of, asked_of.thing)
    names = [member.name for member in members]
    stat, edge = Stat(call.stat), Edge(call.edge)
    action.log(SaveAsked(names=names, stat=stat, edge=edge, reason=call.reason))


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


class AskForSave(GmAction):
    template = "mausritter/gm/calls.html#ask_dialog"
    form_class = AskForm

    def form_options(self) -> dict[str, Any]:
        return {"holders": self.party.creatures(), "initial": {"choose": True, "to": self.everyone}}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"everyone": self.everyone}

    def perform(self, action: Action, form: forms.Form) -> None:
        data = form.cleaned_data
        call = Call(**{name: data[name] for name in ("stat", "edge", "reason", "penalty")})
        chosen = [each for each in self.party.creatures() if each.id in data["to"]]
        ask(action, self.party, call, chosen)


# Answering


class CallAction(GmAction):
    def check(self) -> None:
        super().check()
        self.call = get_object_or_404(Call, campaign=self.state.campaign, pk=self.kwargs["call"])
        if self.call.closed:
            raise Refusal(_("The GM no longer needs that save."))
        answers = list(self.call.answers.order_by("pk"))
        self.asked = by_call(answers, self.party).get(self.call, [])


def _roll(action: Action, asked: Asked) -> None:
    member, row, call = asked.member, asked.answer, asked.answer.call
    if row.passed is not None:
        raise Refusal(_("%(name)s has already rolled that save.") % {"name": member.name})
    if not asked.waiting:
        raise Refusal(_("%(name)s is no longer with the party.") % {"name": member.name})
    row.passed, rolled = saves.save(member.mouse, Stat(call.stat), action.dice, Edge(call.edge))
    action.save(row, row.thing)
    action.log(*rolled)
    if call.penalty and not row.passed:
        save_inventory(action, member, gain(member.inventory, CATALOGUE[call.penalty]))


class AnswerCall(CallAction):
    gm_only = False

    def perform(self, action: Action, form: forms.Form) -> None:
        member = self.controlled(self.kwargs["carrier"])
        asked = next((each for each in self.asked if each.member is member), None)
        if asked is None:
            raise Http404
        _roll(action, asked)


class RollForTheRest(CallAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        waiting = [each for each in self.asked if each.waiting]
        if not waiting:
            raise Refusal(_("Everyone has rolled."))
        for each in waiting:
            _roll(action, each)


# Closing


@dataclass(frozen=True)
class SaveClosed(Event):
    kind = "save_closed"

    stat: Stat
    results: list[tuple[str, bool | None]]


class CloseCall(CallAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        _close(action, self.call)
        results = [(each.member.name, each.answer.passed) for each in self.asked]
        action.log(SaveClosed(stat=Stat(self.call.stat), results=results))


def _close(action: Action, call: Call) -> None:
    call.closed = True
    action.save(call, *(each.thing for each in call.answers.all()))


def _close_answered(action: Action, answers: Sequence[Answer], party: Party) -> None:
    for call, asked in by_call(answers, party).items():
        if not any(each.waiting for each in asked):
            _close(action, call)


def _close_as_time_passes(action: Action, passed: TimePassed) -> None:
    """Otherwise the results would stay above every page until the GM closed them."""
    if answers := open_answers(action.campaign):
        _close_answered(action, answers, Party(action.campaign))


# Regions


class Results(Region):
    name = "saves"
    template = "mausritter/gm/calls.html#results"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        answers = state.once(open_answers)
        return {"calls": by_call(answers, party_in(state)) if answers else {}}

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [ANYTHING] if state.once(open_answers) else [Call, Answer]


class Prompts(Sheet):
    """The buttons with which a mouse, and its followers, roll the saves asked of them."""

    name = "asked"
    template = "mausritter/gm/calls.html#prompts"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        answers = state.once(open_answers)
        if not audience.controls or state.campaign.archived or not answers:
            return {"calls": {}}
        party = party_in(state)
        member = party.members[subject]
        here = [each for each in party.creatures() if member in (each, each.leader)]
        household = {each.character.pk for each in here}
        waiting = [a for a in answers if a.passed is None and a.character_id in household]
        return {"calls": by_call(waiting, party), "member": member}

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [ANYTHING] if state.once(open_answers) else [Call, Answer]


def mice_to_prompt(seat: Seat) -> list[str]:
    """The mice whose prompts a player gets on other pages: two, as a page's regions are limited."""
    if seat.is_gm:
        return []
    own = seat.characters.filter(leader=None, status=Status.ACTIVE, deleted_at=None)
    living_first = own.order_by(Exact(F("mouse__str_current"), 0), "-pk")
    return list(living_first.values_list("slug", flat=True)[:2])


_CALL_URL = "c/<slug:slug>/saves/<int:call>/"

FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/saves/", AskForSave.as_view(), name="ask-save"),
        path(f"{_CALL_URL}<int:carrier>/", AnswerCall.as_view(), name="answer-save"),
        path(f"{_CALL_URL}rest/", RollForTheRest.as_view(), name="roll-saves"),
        path(f"{_CALL_URL}close/", CloseCall.as_view(), name="close-save"),
    ],
    regions=[Results(), Prompts()],
    wording=["mausritter/gm/calls.html"],
    reactions={TimePassed: _close_as_time_passes},
    places={
        "party-actions": "mausritter/gm/calls.html#ask_button",
        "above-party": "mausritter/gm/calls.html#at_the_table",
        "clock": "mausritter/gm/calls.html#at_the_table",
        "above-sheet": "mausritter/gm/calls.html#above_sheet",
    },
    template_helpers={"mice_to_prompt": mice_to_prompt},
)
