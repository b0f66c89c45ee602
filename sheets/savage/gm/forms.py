from dataclasses import asdict, replace
from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.forms import EditingForm, set_choices
from rules.savage.catalogue.animals import KINDS
from rules.savage.fights.animal import Animal, typical
from rules.savage.fights.deck import CARDS, face
from rules.savage.fights.fight import MOST_ANIMALS, Hand
from rules.savage.harm import INCAPACITATED
from rules.savage.mouse import Mouse
from sheets.documents.fields import LineField
from sheets.documents.party import Member
from sheets.savage.forms.bennies import WhichMouseForm
from sheets.savage.forms.fields import DieField, ModifierField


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
        animal, told = typical(KINDS[self.cleaned_data["kind"]]), self.cleaned_data
        return replace(animal, name=told["name"] or animal.name, wild=told["wild"])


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


class MaulForm(WhichMouseForm):
    modifier = ModifierField(label=_("Modifier"), help_text=_("Such as +1 for ganging up."))


class CardForm(forms.Form):
    holder = forms.ChoiceField(label=_("Who"), error_messages={"required": _("Choose who.")})
    card = forms.TypedChoiceField(
        label=_("Card"),
        choices=[("", ""), *((card, face(card).name) for card in reversed(CARDS))],
        coerce=int,
        error_messages={"required": _("Choose a card.")},
    )

    def __init__(self, *args: Any, mice: list[Member[Mouse]], animals: list[Animal]) -> None:
        super().__init__(*args)
        self._holders = {it.key: (Hand(0, mouse=it.key), it.name) for it in mice}
        self._holders |= {f"#{it.number}": (Hand(0, animal=it.number), it.name) for it in animals}
        names = {key: name for key, (_hand, name) in self._holders.items()}
        set_choices(self, "holder", {"": "", **names})

    def dealt(self) -> tuple[Hand, str]:
        hand, name = self._holders[self.cleaned_data["holder"]]
        return replace(hand, card=self.cleaned_data["card"]), name


class AwardForm(forms.Form):
    xp = CountField(label=_("XP each"), least=1, most=100, initial=2)
    mice = forms.MultipleChoiceField(
        label=_("For"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one mouse.")},
    )

    def __init__(self, *args: Any, mice: list[Member[Mouse]]) -> None:
        super().__init__(*args)
        self.initial["mice"] = [each.key for each in mice]
        set_choices(self, "mice", [(each.key, each.name) for each in mice])
