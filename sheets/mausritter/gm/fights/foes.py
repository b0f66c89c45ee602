"""What the GM changes by hand about a creature in the fight."""

import re
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import AmountField
from campaigns.forms import EditingForm
from campaigns.registry import Feature
from rules.dice import RandomDice
from rules.mausritter.fights import foes, powers, wounds
from rules.mausritter.fights.foes import Fate
from rules.mausritter.scores import Stat
from rules.outcomes import Event, in_secret
from sheets.mausritter.base import edited_amount
from sheets.mausritter.combat import HitForm
from sheets.mausritter.forms import attribute_field, roll_count
from sheets.mausritter.gm.fights.base import FOE_URL, FoeAction
from sheets.mausritter.gm.fights.bestiary import CreatureForm, save_creature


class Menu(FoeAction):
    template = "mausritter/gm/fights/foes.html#foe_menu"
    http_method_names = ["get"]


class HarmForm(HitForm):
    attribute = attribute_field(_("Past HP it wounds"), initial=Stat.STR.value, required=False)
    armoured = forms.BooleanField(label=_("Armour counts against it"), required=False)


class Harm(FoeAction):
    template = "mausritter/gm/fights/foes.html#harm_dialog"
    form_class = HarmForm

    def perform(self, action: Action, form: forms.Form) -> None:
        data, attribute = form.cleaned_data, form.cleaned_data["attribute"] or Stat.STR
        amount = roll_count(action, data["amount"], gettext("Damage"), secret=True)
        hurt = wounds.harm(
            self.foe, amount, action.dice, attribute=attribute, armoured=data["armoured"]
        )
        self.battle.save_foe(action, self.foe_id, hurt)


class CorrectionForm(EditingForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for stat in Stat:
            self.fields[stat] = AmountField(label=stat.name, show_hidden_initial=True)


class Correct(FoeAction):
    template = "mausritter/gm/fights/foes.html#correct_dialog"
    form_class = CorrectionForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"initial": dict(self.foe.current)}

    def perform(self, action: Action, form: forms.Form) -> None:
        asked = {stat: edited_amount(form, stat, now) for stat, now in self.foe.current.items()}
        changed = {stat: value for stat, value in asked.items() if value is not None}
        self.battle.save_foe(action, self.foe_id, foes.correct(self.foe, changed))


class StandingForm(forms.Form):
    standing = forms.TypedChoiceField(
        choices=[(fate.value, fate.name) for fate in Fate if fate is not Fate.DEAD], coerce=Fate
    )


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


class Edit(FoeAction):
    template = "mausritter/gm/fights/bestiary.html#creature_dialog"
    form_class = CreatureForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"creature": self.foe.creature}

    def perform(self, action: Action, form: CreatureForm) -> None:
        foe, events = foes.rewrite(self.foe, form.creature())
        known = powers.with_spells(foe.powers, foe.creature.spells, RandomDice())
        self.battle.save_foe(action, self.foe_id, (replace(foe, powers=known), events))


class CopyToBestiary(FoeAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        creature = self.foe.creature
        unnumbered = re.sub(" [0-9]+$", "", creature.name)
        note = self.foe.variant or creature.note
        save_creature(action, replace(creature, name=unnumbered, note=note))


@dataclass(frozen=True)
class FoeRemoved(Event):
    kind = "foe_removed"

    who: str


class Remove(FoeAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(FoeRemoved(who=self.foe.name))
        self.battle.remove(action, self.foe_id)


FEATURE = Feature(
    urls=[
        path(FOE_URL, Menu.as_view(), name="foe"),
        path(f"{FOE_URL}damage/", Harm.as_view(), name="foe-damage"),
        path(f"{FOE_URL}correct/", Correct.as_view(), name="foe-correct"),
        path(f"{FOE_URL}standing/", SetStanding.as_view(), name="foe-standing"),
        path(f"{FOE_URL}clear/", ClearStates.as_view(), name="foe-clear"),
        path(f"{FOE_URL}reroll/", RerollPowers.as_view(), name="foe-reroll"),
        path(f"{FOE_URL}edit/", Edit.as_view(), name="foe-edit"),
        path(f"{FOE_URL}keep/", CopyToBestiary.as_view(), name="foe-keep"),
        path(f"{FOE_URL}remove/", Remove.as_view(), name="foe-remove"),
    ],
    wording=["mausritter/gm/fights/foes.html"],
)
