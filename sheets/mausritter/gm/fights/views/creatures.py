"""Writing stat blocks: those in the GM's bestiary, and those of foes in the fight."""

import re
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.shortcuts import get_object_or_404

from campaigns.door import Action
from rules.dice import RandomDice
from rules.mausritter.fights import foes, powers
from rules.outcomes import Event, in_secret
from sheets.mausritter.gm.base import WorldAction
from sheets.mausritter.gm.fights import rows
from sheets.mausritter.gm.fights.bestiary import save_creature
from sheets.mausritter.gm.fights.forms.creatures import BLANK, CreatureForm
from sheets.mausritter.gm.fights.models import OwnCreature
from sheets.mausritter.gm.fights.views.base import FoeAction

_TEMPLATE = "mausritter/fights/dialogs/creature.html"


class NewCreature(WorldAction):
    template = _TEMPLATE
    form_class = CreatureForm

    def form_options(self) -> dict[str, Any]:
        return {"creature": BLANK}

    def perform(self, action: Action, form: CreatureForm) -> None:
        save_creature(action, form.creature())


class OwnCreatureAction(WorldAction):
    row: OwnCreature

    def check(self) -> None:
        super().check()
        own = OwnCreature.objects.filter(campaign=self.state.campaign)
        self.row = get_object_or_404(own, pk=self.kwargs["creature"])


class EditCreature(OwnCreatureAction):
    template = _TEMPLATE
    form_class = CreatureForm

    def form_options(self) -> dict[str, Any]:
        return {"creature": rows.read_creature(self.row)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"row": self.row}

    def perform(self, action: Action, form: CreatureForm) -> None:
        save_creature(action, form.creature(), self.row)


@dataclass(frozen=True)
class CreatureDeleted(Event):
    kind = "creature_deleted"

    name: str


class DeleteCreature(OwnCreatureAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(*in_secret(CreatureDeleted(name=self.row.name)))
        action.delete(self.row, self.row.thing)


class EditFoe(FoeAction):
    template = _TEMPLATE
    form_class = CreatureForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        return {"creature": self.foe.creature}

    def perform(self, action: Action, form: CreatureForm) -> None:
        foe, events = foes.rewrite(self.foe, form.creature())
        known = powers.with_spells(foe.powers, foe.creature.spells, RandomDice())
        self.battle.save_foe(action, self.foe_id, (replace(foe, powers=known), events))


class KeepFoe(FoeAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        creature = self.foe.creature
        unnumbered = re.sub(" [0-9]+$", "", creature.name)
        note = self.foe.variant or creature.note
        save_creature(action, replace(creature, name=unnumbered, note=note))
