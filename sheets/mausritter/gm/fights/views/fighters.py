"""What the party does in a fight."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.forms import SwitchForm
from rules.mausritter.fights import blows, boons, fighters
from rules.mausritter.fights.blows import Clash
from rules.outcomes import Event, Refusal
from sheets.mausritter.gm.fights.forms.blows import BlowForm
from sheets.mausritter.gm.fights.order import Sighting, sightings
from sheets.mausritter.gm.fights.views.base import FighterAction
from sheets.mausritter.store import save_inventory, save_mouse


class Strike(FighterAction):
    gm_only = False
    template = "mausritter/fights/dialogs/strike.html"
    form_class = BlowForm

    def check(self) -> None:
        super().check()
        self.member.mouse.check_able()
        if not blows.ready_weapons(self.member.inventory):
            raise Refusal(_("%(name)s has no weapon in paw.") % {"name": self.member.name})

    @property
    def targets(self) -> list[Sighting]:
        return [each for each in sightings(self.battle) if self.battle.foes[each.id].is_present]

    def form_options(self) -> dict[str, Any]:
        return {
            "means": {card.id: card.name for card in blows.ready_weapons(self.member.inventory)},
            "targets": [each.id for each in self.targets],
            "initial": {"means": self.request.GET.get("means")},
        }

    def context(self, form: forms.Form) -> dict[str, Any]:
        weapon = blows.ready_weapons(self.member.inventory)[0]
        return {
            "member": self.member,
            "fighter": self.fighter,
            "targets": self.targets,
            "weapon": weapon,
        }

    def perform(self, action: Action, form: forms.Form) -> None:
        data = form.cleaned_data
        clash = Clash(self.member.mouse, self.fighter, self.battle.foes[data["target"]])
        (mouse, fighter, foe), events = blows.strike(
            clash, data["means"], data["opening"], action.dice, action.secret_dice
        )
        save_mouse(action, self.member, (mouse, events))
        self.battle.save_fighter(action, self.member, fighter)
        self.battle.save_foe(action, data["target"], (foe, []))


@dataclass(frozen=True)
class TurnTaken(Event):
    kind = "turn_taken"

    who: str
    acted: bool


class MarkActed(FighterAction):
    gm_only = False
    form_class = SwitchForm

    def perform(self, action: Action, form: forms.Form) -> None:
        if (acted := form.cleaned_data["on"]) != self.fighter.acted:
            self.battle.save_fighter(action, self.member, replace(self.fighter, acted=acted))
            action.fold = "acted"
            action.log(TurnTaken(who=self.member.name, acted=acted))


class ClaimBoon(FighterAction):
    gm_only = False

    def perform(self, action: Action, form: forms.Form) -> None:
        held, card_id = self.member.inventory, self.kwargs["card"]
        (inventory, fighter), events = boons.claim(held, self.fighter, card_id)
        save_inventory(action, self.member, (inventory, events))
        self.battle.save_fighter(action, self.member, fighter)


@dataclass(frozen=True)
class OrderChanged(Event):
    kind = "order_changed"

    who: str
    first: bool


class Reorder(FighterAction):
    form_class = SwitchForm
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        if (first := form.cleaned_data["on"]) != self.fighter.first:
            self.battle.save_fighter(action, self.member, replace(self.fighter, first=first))
            action.log(OrderChanged(who=self.member.name, first=first))


class Free(FighterAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        freed, events = fighters.free(self.fighter, self.member.name)
        self.battle.save_fighter(action, self.member, freed)
        action.log(*events)
