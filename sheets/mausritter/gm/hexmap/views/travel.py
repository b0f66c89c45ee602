"""Where the party goes."""

from django import forms

from campaigns.door import Action
from sheets.mausritter.gm.hexmap import travelling
from sheets.mausritter.gm.hexmap.views.base import HexAction, PinAction


class Travel(HexAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        travelling.travel(action, self.party, self.hex)


class PutParty(HexAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        travelling.put_party(action, self.hex)


class Enter(PinAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        travelling.enter(action, self.lore)


class StepOutside(HexAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        travelling.step_outside(action, self.hex)
