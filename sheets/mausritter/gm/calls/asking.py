"""Asking for a save, answering, and clearing the answers away."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.models import Campaign
from rules.mausritter import saves
from rules.mausritter.belongings import gain
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.saves import Edge
from rules.mausritter.scores import Stat
from rules.outcomes import Event, Refusal
from sheets.mausritter.gm.calls.models import Answer, Call
from sheets.mausritter.gm.situation import walkers
from sheets.mausritter.holders import Member
from sheets.mausritter.party import Party
from sheets.mausritter.store import save_inventory
from sheets.models import Status


class Asked(NamedTuple):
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


@dataclass(frozen=True)
class SaveAsked(Event):
    kind = "save_asked"
    names: list[str]
    stat: Stat
    edge: Edge
    reason: str


def ask(action: Action, party: Party, call: Call, members: Sequence[Member]) -> None:
    """A new call clears away those that everyone has answered."""
    _close_answered(action, open_answers(action.campaign), party)
    call.campaign = action.campaign
    action.save(call)
    for member in members:
        asked_of = Answer(call=call, character=member.character)
        action.save(asked_of, asked_of.thing)
    names = [member.name for member in members]
    action.log(SaveAsked(names=names, stat=call.stat, edge=call.edge, reason=call.reason))


def ask_for_weather_saves(action: Action, party: Party, weather: str) -> None:
    if travellers := walkers(party):
        call = Call(stat=Stat.STR.value, reason=weather, penalty="exhausted")
        ask(action, party, call, travellers)


def answer(action: Action, asked: Asked) -> None:
    member, row, call = asked.member, asked.answer, asked.answer.call
    if row.passed is not None:
        raise Refusal(_("%(name)s has already rolled that save.") % {"name": member.name})
    if not asked.waiting:
        raise Refusal(_("%(name)s is no longer with the party.") % {"name": member.name})
    row.passed, rolled = saves.save(
        member.mouse, Stat(call.stat), action.dice, saves.Edge(call.edge)
    )
    action.save(row, row.thing)
    action.log(*rolled)
    if call.penalty and not row.passed:
        save_inventory(action, member, gain(member.inventory, CATALOGUE[call.penalty]))


def clear_answered(action: Action, time_passed: Event) -> None:
    """The results would otherwise lie above every page until the GM thought of them."""
    if answers := open_answers(action.campaign):
        _close_answered(action, answers, Party(action.campaign))


def close(action: Action, call: Call) -> None:
    call.closed = True
    action.save(call, *(each.thing for each in call.answers.all()))


def _close_answered(action: Action, answers: Sequence[Answer], party: Party) -> None:
    for call, asked in by_call(answers, party).items():
        if not any(each.waiting for each in asked):
            close(action, call)
