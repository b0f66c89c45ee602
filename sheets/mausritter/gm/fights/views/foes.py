"""What a creature does in a fight, and what the GM does to it."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.forms import SwitchForm
from rules.dice import RandomDice
from rules.mausritter.fights import assaults, foes, powers, wounds
from rules.mausritter.fights.blows import Clash
from rules.mausritter.scores import Stat
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.base import edited
from sheets.mausritter.forms import rolled
from sheets.mausritter.gm.calls.asking import ask
from sheets.mausritter.gm.calls.models import Call
from sheets.mausritter.gm.fights.forms.blows import BlowForm, HarmForm, PowerForm, StandingForm
from sheets.mausritter.gm.fights.forms.creatures import CorrectionForm
from sheets.mausritter.gm.fights.order import Ally
from sheets.mausritter.gm.fights.views.base import FoeAction
from sheets.mausritter.gm.fights.views.fighters import TurnTaken


class Menu(FoeAction):
    template = "mausritter/fights/dialogs/foe.html"
    http_method_names = ["get"]


class Assault(FoeAction):
    template = "mausritter/fights/dialogs/assault.html"
    form_class = BlowForm

    def form_options(self) -> dict[str, Any]:
        return {
            "means": {n: f"{a.name} d{a.die}" for n, a in enumerate(self.foe.creature.attacks)},
            "targets": [member.id for member in self.party.creatures()],
            "initial": {"means": self.request.GET.get("means")},
        }

    def context(self, form: forms.Form) -> dict[str, Any]:
        targets = [Ally(member, self.battle.fighter(member)) for member in self.party.creatures()]
        return super().context(form) | {"targets": targets}

    def perform(self, action: Action, form: forms.Form) -> None:
        data = form.cleaned_data
        member = next(each for each in self.party.creatures() if each.id == data["target"])
        before, attack = self.battle.fighter(member), self.foe.creature.attacks[data["means"]]
        (mouse, fighter, foe), events = assaults.assault(
            Clash(member.mouse, before, self.foe), attack, data["opening"], action.dice
        )
        self.save_wounded(action, member, (mouse, events))
        if fighter != before:
            self.battle.save_fighter(action, member, fighter, held_by=self.foe_id)
        self.battle.save_foe(action, self.foe_id, (foe, []))


class UsePower(FoeAction):
    form_class = PowerForm

    def perform(self, action: Action, form: forms.Form) -> None:
        self.foe.check_up()
        power = powers.POWERS.get(form.cleaned_data["power"])
        if power is None or power not in self.foe.powers:
            raise Refusal(_("%(name)s does not know that.") % {"name": self.foe.name})
        used = powers.use(self.foe.name, power, form.cleaned_data["spell_dice"] or 1, action.dice)
        self.battle.save_foe(action, self.foe_id, (replace(self.foe, acted=True), [used]))
        if power.save and (listeners := self.party.creatures()):
            call = Call(stat=power.save.value, reason=power.name, penalty=power.penalty)
            ask(action, self.party, call, listeners)


@dataclass(frozen=True)
class PowersRerolled(Event):
    kind = "powers_rerolled"

    who: str
    powers: list[str]


class RerollPowers(FoeAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        foe = replace(self.foe, powers=powers.reroll(self.foe.powers, RandomDice()))
        learnt = PowersRerolled(who=foe.name, powers=[each.name for each in foe.powers])
        self.battle.save_foe(action, self.foe_id, (foe, in_secret(learnt)))


class Harm(FoeAction):
    template = "mausritter/fights/dialogs/harm.html"
    form_class = HarmForm

    def perform(self, action: Action, form: forms.Form) -> None:
        data, attribute = form.cleaned_data, form.cleaned_data["attribute"] or Stat.STR
        amount = rolled(action, data["amount"], _("Damage"), secret=True)
        hurt = wounds.harm(
            self.foe, amount, action.dice, attribute=attribute, armoured=data["armoured"]
        )
        self.battle.save_foe(action, self.foe_id, hurt)


class Correct(FoeAction):
    template = "mausritter/fights/dialogs/correct.html"
    form_class = CorrectionForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"initial": dict(self.foe.current)}

    def perform(self, action: Action, form: forms.Form) -> None:
        asked = {stat: edited(form, stat, now) for stat, now in self.foe.current.items()}
        changed = {stat: value for stat, value in asked.items() if value is not None}
        self.battle.save_foe(action, self.foe_id, foes.correct(self.foe, changed))


class SetStanding(FoeAction):
    form_class = StandingForm
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        changed = foes.set_standing(self.foe, form.cleaned_data["standing"])
        self.battle.save_foe(action, self.foe_id, changed)


class ClearStates(FoeAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        self.battle.save_foe(action, self.foe_id, foes.clear_states(self.foe))


class MarkActed(FoeAction):
    form_class = SwitchForm

    def perform(self, action: Action, form: forms.Form) -> None:
        if (acted := form.cleaned_data["on"]) != self.foe.acted:
            marked = TurnTaken(who=self.foe.name, acted=acted)
            self.battle.save_foe(action, self.foe_id, (replace(self.foe, acted=acted), [marked]))
            action.fold = "acted"


@dataclass(frozen=True)
class FoeRemoved(Event):
    kind = "foe_removed"

    who: str


class Remove(FoeAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(FoeRemoved(who=self.foe.name))
        self.battle.remove(action, self.foe_id)
