"""Where the fight's cards meet the party's sheets."""

from campaigns.door import Action
from campaigns.state import CampaignState
from rules.dice import Dice
from rules.outcomes import Event
from rules.savage.fights import initiative
from rules.savage.fights.fight import Fight
from rules.savage.mouse import Mouse
from sheets.savage.documents import MICE, THE_FIGHT


def mice_in(state: CampaignState) -> dict[str, Mouse]:
    return {member.key: member.sheet for member in MICE.party(state)}


def deal(action: Action, dice: Dice) -> None:
    save_cards(action, *initiative.deal(THE_FIGHT.whole(action.state), mice_in(action.state), dice))


def save_cards(action: Action, fight: Fight, events: list[Event]) -> None:
    """Store a fight whose cards or turn have changed, and tell each sheet if it holds a Joker."""
    THE_FIGHT.save(action, fight, events)
    # Deals and turns are undone in order.
    action.touch(THE_FIGHT.thing(action.campaign, "hands"))
    for member in MICE.everyone(action.state).values():
        member.save(action, initiative.with_joker(member.sheet, member.key, fight))
