from typing import Any

from django import forms

from campaigns.door import Action
from rules.savage.fights import blows, fight, resilience
from rules.savage.fights.animal import Animal
from sheets.savage.documents import THE_FIGHT
from sheets.savage.forms.harm import DamageForm
from sheets.savage.gm import former_animals
from sheets.savage.gm.forms import AnimalForm, MaulForm, NewAnimalsForm
from sheets.savage.gm.pot import THE_POT
from sheets.savage.gm.views.base import ScreenAction


class AddAnimals(ScreenAction):
    template = "savage/fights/dialogs/add.html"
    form_class = NewAnimalsForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"kind": self.request.GET.get("kind", "weasel")}}

    def perform(self, action: Action, form: NewAnimalsForm) -> None:
        THE_FIGHT.save(action, *fight.add(self.fight, form.animal(), form.cleaned_data["count"]))


class AnimalAction(ScreenAction):
    animal: Animal

    def check(self) -> None:
        super().check()
        self.animal = self.fight.animal(self.kwargs["number"])

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"animal": self.animal}


class EditAnimal(AnimalAction):
    template = "savage/fights/dialogs/animal.html"
    form_class = AnimalForm

    def form_options(self) -> dict[str, Any]:
        return {"animal": self.animal}

    def perform(self, action: Action, form: AnimalForm) -> None:
        THE_FIGHT.save(action, *fight.correct(self.fight, form.applied_to(self.animal)))


class RemoveAnimal(AnimalAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        former_animals.keep(action, self.animal)
        THE_FIGHT.save(action, *fight.remove(self.fight, self.animal.number))


class HurtAnimal(AnimalAction):
    template = "savage/fights/dialogs/hurt.html"
    form_class = DamageForm

    def perform(self, action: Action, form: DamageForm) -> None:
        damage = form.cleaned_data["amount"]
        THE_FIGHT.save(action, *blows.hurt(self.fight, self.animal.number, damage))


class RallyAnimal(AnimalAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        THE_FIGHT.save(action, *resilience.rally(self.fight, self.animal.number, action.dice))


class ShakeOffAnimal(AnimalAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        held = THE_POT.whole(self.state)
        (after, pot), events = resilience.shake_off(self.fight, self.animal.number, held)
        THE_FIGHT.save(action, after, events)
        THE_POT.save(action, pot)


class SoakAnimal(AnimalAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        held = THE_POT.whole(self.state)
        (after, pot), events = resilience.soak(self.fight, self.animal.number, held, action.dice)
        THE_FIGHT.save(action, after, events)
        THE_POT.save(action, pot)


class Maul(AnimalAction):
    template = "savage/fights/dialogs/maul.html"
    form_class = MaulForm

    def form_options(self) -> dict[str, Any]:
        return {"mice": self.party}

    def perform(self, action: Action, form: MaulForm) -> None:
        prey, modifier = form.cleaned_data["mouse"], form.cleaned_data["modifier"]
        mauled = blows.maul(self.fight, self.animal.number, prey.sheet, action.dice, modifier)
        prey.save(action, *mauled)
