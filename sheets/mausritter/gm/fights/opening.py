"""Drawing up the two sides."""

from dataclasses import dataclass

from campaigns.door import Action
from rules.mausritter.fights.fighters import Surprise, line_up
from rules.mausritter.fights.foes import Foe
from rules.outcomes import Event
from sheets.mausritter.gm.fights.battle import Battle
from sheets.mausritter.gm.fights.models import Fight
from sheets.mausritter.holders import Member


@dataclass(frozen=True)
class FightStarted(Event):
    kind = "fight_started"
    reveals = True

    foes: list[str]
    surprise: Surprise


def start_fight(action: Action, foes: list[Foe], party: list[Member], surprise: Surprise) -> None:
    fight = Fight(campaign=action.campaign, surprise=surprise.value)
    action.save(fight, fight.thing)
    battle = Battle(fight)
    battle.add(action, foes)
    lined_up, rolled = line_up([each.mouse for each in party], surprise, action.dice)
    for member, fighter in zip(party, lined_up, strict=True):
        battle.save_fighter(action, member, fighter)
    names = [foe.name for foe in foes]
    action.log(FightStarted(foes=names, surprise=surprise), *rolled)
