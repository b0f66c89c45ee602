"""The forms for what is printed on a card, and editing a card in play."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.urls import path
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField, HiddenList, NameField, TextField
from campaigns.forms import PartlyEditingForm
from campaigns.registry import Feature
from rules.mausritter import belongings
from rules.mausritter.cards import DAMAGE_DICE, MOST_ARMOUR, MOST_DOTS, Cure, Face, Kind
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.inventory import MOST_PIPS
from rules.mausritter.scores import ATTRIBUTES, Stat
from rules.mausritter.slots import Shape
from sheets.mausritter import labels
from sheets.mausritter.base import CARD_ROUTE, UnbankedCardAction
from sheets.mausritter.drawings import drawings
from sheets.mausritter.forms import choices
from sheets.mausritter.store import save_inventory

NOTE_LENGTH = 1000
BLANKS = {
    "item": Face("", ""),
    "condition": Face("", "", Kind.CONDITION, "condition", dots=0, cure=Cure.LONG_REST),
    "spell": Face("", "", Kind.SPELL, "spell"),
}
_ITEM_KINDS = {
    kind: label
    for kind, label in labels.KINDS.items()
    if kind not in (Kind.PURSE, Kind.CONDITION, Kind.SPELL)
}


def _note_field(label: Any, **options: Any) -> TextField:
    box = forms.Textarea({"rows": 2})
    return TextField(label=label, max_length=NOTE_LENGTH, required=False, widget=box, **options)


def _shape_key(shape: Shape) -> str:
    return f"{shape.wide}x{shape.tall}"


class FaceForm(PartlyEditingForm):
    """Each field has the name of the attribute of `Face` that it sets."""

    name = NameField(label=_("Name"))
    drawing = forms.ChoiceField(
        label=_("Drawing"), choices=lambda: [(key, key.replace("-", " ")) for key in drawings()]
    )

    def __init__(self, *args: Any, face: Face, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._face = face
        self._parts = [name for name in self.fields if hasattr(face, name)]
        self.initial.update({name: getattr(face, name) for name in self._parts})
        self.initial["shape"] = _shape_key(face.shape)
        for name in self._parts:
            # So that only what was edited is written, and a change made meanwhile survives.
            self.fields[name].show_hidden_initial = True

    def face(self) -> Face:
        edited = [name for name in self._parts if name in self.changed_data]
        return replace(self._face, **{name: self.cleaned_data[name] for name in edited})


class ItemForm(FaceForm):
    kind = forms.TypedChoiceField(label=_("Kind"), choices=choices(_ITEM_KINDS), coerce=Kind)
    shape = forms.TypedChoiceField(
        label=_("Shape"),
        choices=[(_shape_key(shape), label) for shape, label in labels.SHAPES.items()],
        coerce=lambda text: Shape(*map(int, text.split("x"))),
    )
    dots = CountField(label=_("Usage dots"), most=MOST_DOTS)
    damage = forms.TypedChoiceField(
        label=_("Damage"),
        choices=[(0, _("None")), *((d, f"d{d}") for d in DAMAGE_DICE)],
        coerce=int,
    )
    armour = CountField(label=_("Armour"), most=MOST_ARMOUR)
    silvered = forms.BooleanField(label=_("Silvered"), required=False)
    value = CountField(label=_("Value in pips"), most=MOST_PIPS, required=False)
    note = _note_field(_("Note"))

    def usual(self) -> dict[str, dict[str, object]]:
        """The catalogue's numbers for each kind of weapon and armour, for the page to fill in."""
        return {
            face.kind: {
                "shape": _shape_key(face.shape),
                "damage": face.damage,
                "armour": face.armour,
            }
            for face in CATALOGUE.values()
            if face.is_arms
        }


class SpellForm(FaceForm):
    note = _note_field(
        _("Effect"),
        help_text=_("Write DICE and SUM where the roll goes, as in: lasts DICE × 2 Turns."),
    )
    recharge = _note_field(_("To recharge"))
    dots = CountField(label=_("Usage dots"), least=1, most=MOST_DOTS)
    value = CountField(label=_("Value in pips"), most=MOST_PIPS, required=False)


class TickedField(forms.TypedMultipleChoiceField):
    widget = forms.CheckboxSelectMultiple
    hidden_widget = HiddenList


class ConditionForm(FaceForm):
    note = _note_field(_("Effect"))
    hinders = TickedField(
        label=_("Saves at Disadvantage"),
        choices=[(stat.value, stat.name) for stat in ATTRIBUTES],
        coerce=Stat,
        required=False,
    )
    cure = forms.TypedChoiceField(
        label=_("Clears"),
        choices=choices({cure: capfirst(label) for cure, label in labels.CURES.items()}),
        coerce=Cure,
    )

    def clean_hinders(self) -> tuple[Stat, ...]:
        return tuple(stat for stat in ATTRIBUTES if stat in self.cleaned_data["hinders"])


def form_for(face: Face) -> type[FaceForm]:
    return {Kind.CONDITION: ConditionForm, Kind.SPELL: SpellForm}.get(face.kind, ItemForm)


class EditCard(UnbankedCardAction):
    template = "mausritter/card_editor.html#edit_card_dialog"

    def form(self, data: QueryDict | None) -> FaceForm:
        return form_for(self.card.face)(data, face=self.card.face)

    def perform(self, action: Action, form: FaceForm) -> None:
        held, by_gm = self.holder.inventory, self.seat.is_gm
        rewritten = belongings.rewrite(held, self.card.id, form.face(), by_gm=by_gm)
        save_inventory(action, self.holder, rewritten)


FEATURE = Feature(
    urls=[path(f"{CARD_ROUTE}edit/", EditCard.as_view(), name="edit-card")],
    wording=["mausritter/card_editor.html"],
)
