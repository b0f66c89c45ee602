"""Guts at the first sight of a large animal."""

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.outcomes import Refusal
from rules.savage.fights import blows
from rules.savage.mouse import Mouse
from sheets.documents.party import Member
from sheets.savage.documents import THE_FIGHT
from sheets.savage.gm.views.animals import AnimalAction
from sheets.savage.views.base import MouseAction


class FaceAnimal(MouseAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        if not self.fight.is_on:
            raise Refusal(_("%(name)s is not in a fight.") % {"name": self.member.name})
        _face(action, self.member, self.kwargs["number"])


class FrightenParty(AnimalAction):
    """The GM rolls for whoever has not."""

    def perform(self, action: Action, form: forms.Form) -> None:
        waiting = [it for it in self.party if blows.must_face(self.animal, it.key, it.sheet)]
        if not waiting:
            raise Refusal(_("Nobody has that Guts roll still to make."))
        for member in waiting:
            _face(action, member, self.animal.number)


def _face(action: Action, member: Member[Mouse], number: int) -> None:
    fight = THE_FIGHT.whole(action.state)
    (fight, mouse), events = blows.frighten(fight, number, member.key, member.sheet, action.dice)
    member.save(action, mouse, events)
    THE_FIGHT.save(action, fight)
    action.lean_on(THE_FIGHT.thing(action.campaign, f"animals:{number}"))
