"""Where the fight's cards meet the party's sheets."""

from campaigns.door import Action
from campaigns.live.scene import Scene
from rules.dice import Dice
from rules.outcomes import Event
from rules.savage.fights import initiative
from rules.savage.fights.fight import Fight
from rules.savage.mouse import Mouse
from sheets.savage.documents import MICE, THE_FIGHT


def mice_in(scene: Scene) -> dict[str, Mouse]:
    return {member.key: member.sheet for member in MICE.party(scene)}


def deal(action: Action, dice: Dice) -> None:
    keep_cards(action, *initiative.deal(THE_FIGHT.whole(action.scene), mice_in(action.scene), dice))


def keep_cards(action: Action, fight: Fight, events: list[Event]) -> None:
    """Store a fight whose cards or turn have changed, and tell each sheet if it holds a Joker."""
    THE_FIGHT.keep(action, fight, events)
    # Deals and turns are undone in order.
    action.touch(THE_FIGHT.thing(action.campaign, "hands"))
    for member in MICE.everyone(action.scene).values():
        member.keep(action, initiative.with_joker(member.sheet, member.key, fight))
