"""The animals in a fight: adding and editing them, their blows and harm, and fear of them."""

from dataclasses import asdict, replace
from itertools import groupby
from typing import Any

from django import forms
from django.urls import include, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.forms import EditingForm
from campaigns.registry import Deletable, Feature
from rules.outcomes import Refusal
from rules.savage.catalogue.animals import KINDS
from rules.savage.fights import blows, fight, resilience
from rules.savage.fights.animal import Animal, typical
from rules.savage.fights.fight import MOST_ANIMALS
from rules.savage.harm import INCAPACITATED
from rules.savage.mouse import Mouse
from sheets.documents.fields import LineField
from sheets.documents.party import Member
from sheets.savage.base import GmAction, MouseAction
from sheets.savage.bennies import WhichMouseForm
from sheets.savage.documents import THE_FIGHT, THE_POT
from sheets.savage.fields import DieField, ModifierField
from sheets.savage.harm import DamageForm


def _kinds_by_size() -> list[tuple[str, list[tuple[str, str]]]]:
    return [
        (_("Size %(size)+d") % {"size": size}, [(key, KINDS[key].name) for key in keys])
        for size, keys in groupby(KINDS, lambda key: KINDS[key].size)
    ]


class NewAnimalsForm(forms.Form):
    kind = forms.ChoiceField(label=_("Animal"), choices=_kinds_by_size)
    count = CountField(label=_("How many"), least=1, most=MOST_ANIMALS, initial=1)
    name = LineField(label=_("Name, if it has one"))
    wild = forms.BooleanField(label=_("A Wild Card: a Wild Die, and three wounds"), required=False)

    def animal(self) -> Animal:
        animal, chosen = typical(KINDS[self.cleaned_data["kind"]]), self.cleaned_data
        return replace(animal, name=chosen["name"] or animal.name, wild=chosen["wild"])


class AddAnimals(GmAction):
    template = "savage/gm/animals.html#add_dialog"
    form_class = NewAnimalsForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"kind": self.request.GET.get("kind", "weasel")}}

    def perform(self, action: Action, form: NewAnimalsForm) -> None:
        THE_FIGHT.save(action, *fight.add(self.fight, form.animal(), form.cleaned_data["count"]))


class AnimalAction(GmAction):
    """An action on the animal that the address names."""

    animal: Animal

    def check(self) -> None:
        super().check()
        self.animal = self.fight.animal(self.kwargs["number"])

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"animal": self.animal}


class AnimalForm(EditingForm):
    name = LineField(label=_("Name"), required=True)
    size = ModifierField(label=_("Size"), least=-2, most=12)
    fighting = DieField(label=_("Fighting"))
    spirit = DieField(label=_("Spirit"))
    vigor = DieField(label=_("Vigor"))
    strength = DieField(label=_("Strength"))
    might = CountField(label=_("Added to Strength"), most=30)
    weapon = DieField(label=_("Teeth, claws or blade"), required=False)
    parry = CountField(label=_("Parry"), least=1, most=30)
    toughness = CountField(label=_("Toughness"), least=1, most=60)
    wounds = CountField(label=_("Wounds"), most=INCAPACITATED)
    shaken = forms.BooleanField(label=_("Shaken"), required=False)
    wild = forms.BooleanField(label=_("A Wild Card"), required=False)

    def __init__(self, *args: Any, animal: Animal) -> None:
        super().__init__(*args, initial=asdict(animal) | asdict(animal.harm))

    def applied_to(self, animal: Animal) -> Animal:
        edits = self.edits()
        harm = {name: edits.pop(name) for name in asdict(animal.harm) if name in edits}
        return replace(animal, harm=replace(animal.harm, **harm), **edits)


class EditAnimal(AnimalAction):
    template = "savage/gm/animals.html#edit_dialog"
    form_class = AnimalForm

    def form_options(self) -> dict[str, Any]:
        return {"animal": self.animal}

    def perform(self, action: Action, form: AnimalForm) -> None:
        THE_FIGHT.save(action, *fight.correct(self.fight, form.applied_to(self.animal)))


class RemoveAnimal(AnimalAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        save_to_recently_deleted(action, self.animal)
        THE_FIGHT.save(action, *fight.remove(self.fight, self.animal.number))


class HurtAnimal(AnimalAction):
    template = "savage/gm/animals.html#hurt_dialog"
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


class MaulForm(WhichMouseForm):
    modifier = ModifierField(label=_("Modifier"), help_text=_("Such as +1 for ganging up."))


class Maul(AnimalAction):
    """The animal attacks a mouse."""

    template = "savage/gm/animals.html#maul_dialog"
    form_class = MaulForm

    def form_options(self) -> dict[str, Any]:
        return {"mice": self.party}

    def perform(self, action: Action, form: MaulForm) -> None:
        prey, modifier = form.cleaned_data["mouse"], form.cleaned_data["modifier"]
        mauled = blows.maul(self.fight, self.animal.number, prey.sheet, action.dice, modifier)
        prey.save(action, *mauled)


class FaceAnimal(MouseAction):
    """A mouse rolls Guts at its first sight of a large animal."""

    def perform(self, action: Action, form: forms.Form) -> None:
        if not self.fight.is_on:
            raise Refusal(gettext("%(name)s is not in a fight.") % {"name": self.member.name})
        _roll_guts(action, self.member, self.kwargs["number"])


class FrightenParty(AnimalAction):
    """The GM rolls Guts for every mouse that has yet to."""

    def perform(self, action: Action, form: forms.Form) -> None:
        waiting = [it for it in self.party if blows.must_face(self.animal, it.key, it.sheet)]
        if not waiting:
            raise Refusal(gettext("Nobody has that Guts roll still to make."))
        for member in waiting:
            _roll_guts(action, member, self.animal.number)


def _roll_guts(action: Action, member: Member[Mouse], number: int) -> None:
    fight = THE_FIGHT.whole(action.state)
    (fight, mouse), events = blows.frighten(fight, number, member.key, member.sheet, action.dice)
    member.save(action, mouse, events)
    THE_FIGHT.save(action, fight)
    action.lean_on(THE_FIGHT.thing(action.campaign, f"animals:{number}"))


def save_to_recently_deleted(action: Action, *animals: Animal) -> None:
    """Only those that the GM has named or changed are worth bringing back."""
    for animal in animals:
        if not animal.is_typical:
            recently_deleted.save_copy(action, "animal", animal.name, asdict(animal.fresh))


def _put_back(action: Action, contents: Any) -> None:
    animal = TypeAdapter(Animal).validate_python(contents)
    THE_FIGHT.save(action, *fight.add(THE_FIGHT.whole(action.state), animal))


_ONE_ANIMAL = [
    path("", EditAnimal.as_view(), name="animal"),
    path("remove/", RemoveAnimal.as_view(), name="remove-animal"),
    path("hurt/", HurtAnimal.as_view(), name="hurt-animal"),
    path("rally/", RallyAnimal.as_view(), name="rally-animal"),
    path("shake-off/", ShakeOffAnimal.as_view(), name="shake-off-animal"),
    path("soak/", SoakAnimal.as_view(), name="soak-animal"),
    path("maul/", Maul.as_view(), name="maul"),
    path("frighten/", FrightenParty.as_view(), name="frighten"),
]

FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/fight/animals/", AddAnimals.as_view(), name="add-animals"),
        path("c/<slug:slug>/fight/animals/<int:number>/", include(_ONE_ANIMAL)),
        path("characters/<slug:slug>/face/<int:number>/", FaceAnimal.as_view(), name="face"),
    ],
    wording=["savage/gm/animals.html"],
    deletables={"animal": Deletable(_("Animal"), _put_back)},
)
