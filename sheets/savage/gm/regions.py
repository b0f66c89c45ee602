from typing import Any, NamedTuple

from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.state import CampaignState
from rules.savage.fights import blows, initiative
from rules.savage.fights.fight import Fight
from sheets.documents.regions import SheetRegion
from sheets.savage.documents import MICE, THE_FIGHT
from sheets.savage.gm.pot import THE_POT
from sheets.savage.gm.rounds import mice_in


class Turn(NamedTuple):
    """A card on the table, and who holds it."""

    card: int
    name: str
    # None for an animal.
    mouse: str | None
    is_now: bool
    is_over: bool


def _turns(state: CampaignState, fight: Fight) -> list[Turn]:
    mice = mice_in(state)
    now = initiative.whose_turn(fight, mice)
    return [
        Turn(hand.card, holder.name, hand.mouse, hand == now, not now or hand.card > now.card)
        for hand in fight.hands
        if (holder := mice.get(hand.mouse or "") or fight.find(hand.animal))
    ]


class Field(Region):
    name = "fight"
    template = "savage/fights/field.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        fight, mice = THE_FIGHT.seen(state, for_gm=audience is Audience.GM), mice_in(state)
        unfaced = [
            animal
            for animal in fight.animals
            if any(blows.must_face(animal, who, mouse) for who, mouse in mice.items())
        ]
        return {
            "fight": fight,
            "turns": _turns(state, fight),
            "unfaced": unfaced,
            "pot": THE_POT.seen(state, for_gm=audience is Audience.GM),
            "may_change": gm_may_change(state, audience),
        }


class FightBar(SheetRegion):
    """The fight as it bears on one mouse."""

    name = "fightbar"
    template = "savage/fights/bar.html"
    sheets = MICE

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        fight = THE_FIGHT.seen(state, for_gm=audience is Audience.GM)
        mouse = mice_in(state).get(subject)
        return {
            "who": subject,
            "fight": fight if mouse else Fight(),
            "turns": _turns(state, fight),
            "unfaced": [
                it for it in fight.animals if mouse and blows.must_face(it, subject, mouse)
            ],
            "may_change": audience.controls and not state.campaign.archived,
        }


class Pot(Region):
    name = "pot"
    template = "savage/party/pot.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        for_gm = audience is Audience.GM
        return {
            "pot": THE_POT.seen(state, for_gm=for_gm),
            "may_change": gm_may_change(state, audience),
        }
