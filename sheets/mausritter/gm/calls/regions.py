"""Where the saves are asked, and where their results gather."""

from collections.abc import Iterable
from typing import Any

from django.db.models import F
from django.db.models.lookups import Exact

from campaigns.live.cache import ANYTHING, Shown
from campaigns.live.regions import Audience, Region
from campaigns.models import Seat
from campaigns.state import CampaignState
from sheets.mausritter.gm.calls.asking import by_call, open_answers
from sheets.mausritter.gm.calls.models import Answer, Call
from sheets.mausritter.party import party_in
from sheets.mausritter.sheet import Sheet
from sheets.models import Status


class Results(Region):
    name = "saves"
    template = "mausritter/calls/results.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        answers = state.once(open_answers)
        return {"calls": by_call(answers, party_in(state)) if answers else {}}

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [ANYTHING] if state.once(open_answers) else [Call, Answer]


class Prompts(Sheet):
    """A leader's sheet has its followers' buttons too."""

    name = "asked"
    template = "mausritter/calls/prompts.html"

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
    """Whose buttons a player gets away from the sheets. A page can watch only so many regions."""
    if seat.is_gm:
        return []
    own = seat.characters.filter(leader=None, status=Status.ACTIVE, deleted_at=None)
    living_first = own.order_by(Exact(F("mouse__str_current"), 0), "-pk")
    return list(living_first.values_list("slug", flat=True)[:2])
