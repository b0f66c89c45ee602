"""Creatures' reaction and morale rolls."""

from dataclasses import dataclass, replace

from django import forms
from django.urls import path
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.registry import Feature
from rules.mausritter.fights import morale
from rules.mausritter.fights.foes import Foe, Shock
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.base import GmAction
from sheets.mausritter.gm.fights.base import FIGHT_URL, FOE_URL, FightAction, FoeAction
from sheets.mausritter.gm.fights.battle import battle_in, unshake


class RollReaction(GmAction):
    """It needs no fight to be on, since a good reaction may avoid one."""

    def perform(self, action: Action, form: forms.Form) -> None:
        party = [member.inventory for member in self.party.creatures()]
        reaction, rolled = morale.react(party, action.dice)
        action.log(*rolled)
        if battle := battle_in(self.state):
            battle.fight.reaction = reaction
            action.save(battle.fight, battle.fight.thing)


class DueMoraleAction(FightAction):
    def shaken(self) -> dict[int, Foe]:
        due = {pk: foe for pk, foe in self.battle.foes.items() if morale.must_roll(foe)}
        if not due:
            raise Refusal(_("No morale roll is due."))
        return due


class RollDueMorale(DueMoraleAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        rolled = {pk: morale.roll_morale(foe, action.dice) for pk, foe in self.shaken().items()}
        self.battle.save_foes(action, rolled)


@dataclass(frozen=True)
class MoraleWaived(Event):
    kind = "morale_waived"

    foes: list[str]


class WaiveMorale(DueMoraleAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        shaken = self.shaken()
        for pk, foe in shaken.items():
            self.battle.save_foe(action, pk, (replace(foe, shock=Shock.NONE), []))
        action.log(*in_secret(MoraleWaived(foes=[foe.name for foe in shaken.values()])))


class RollMorale(FoeAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        self.battle.save_foe(action, self.foe_id, morale.roll_morale(self.foe, action.dice))


FEATURE = Feature(
    urls=[
        path(f"{FIGHT_URL}reaction/", RollReaction.as_view(), name="reaction"),
        path(f"{FIGHT_URL}morale/", RollDueMorale.as_view(), name="due-morale"),
        path(f"{FIGHT_URL}morale/waive/", WaiveMorale.as_view(), name="waive-morale"),
        path(f"{FOE_URL}morale/", RollMorale.as_view(), name="foe-morale"),
    ],
    wording=["mausritter/gm/fights/morale.html"],
    mergers={"shaken": unshake},
)
