from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from campaigns.forms import EditingForm, set_choices
from rules.mausritter.cards import Face, Kind
from rules.mausritter.hoards.finds import Find
from rules.mausritter.hoards.rolling import Question
from rules.mausritter.inventory import MOST_PIPS
from rules.mausritter.swords import CURSES
from sheets.mausritter.card_editor import FaceForm, ItemForm, SpellForm
from sheets.mausritter.forms import choices, holder_choices
from sheets.mausritter.holders import Holder

MOST_COPIES = 12
MOST_IN_A_HEAP = 100_000

_QUESTIONS = {
    Question.RUIN: _("Mice once lived or ruled here: an old settlement, castle or dungeon"),
    Question.MAGIC: _("The place is thick with magic"),
    Question.GUARDED: _("A mighty beast or a cunning trap guards it"),
    Question.HARD_WON: _("The mice went through a great deal to reach it"),
}


class NameForm(EditingForm):
    name = NameField(label=_("Name"), help_text=_("Players see the name once you reveal it."))


class RollForm(NameForm):
    answers = forms.TypedMultipleChoiceField(
        label=_("Two d20, and one more for each of these that is true"),
        choices=choices(_QUESTIONS),
        coerce=Question,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


class CatalogueForm(forms.Form):
    key = forms.ChoiceField(
        label=_("Or a card from the catalogue"), error_messages={"required": _("Choose a card.")}
    )

    def __init__(
        self, *args: Any, sections: Mapping[str, Mapping[str, Face]], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self._faces: dict[str, Face] = {}
        groups = []
        for section, faces in sections.items():
            if items := {key: face for key, face in faces.items() if not face.is_condition}:
                self._faces |= items
                groups.append((section, [(key, face.name) for key, face in items.items()]))
        set_choices(self, "key", [("", _("Choose a card")), *groups])

    def find(self) -> Find:
        return Find(self._faces[self.cleaned_data["key"]])


class FindForm(FaceForm):
    count = CountField(label=_("How many"), least=1, most=MOST_COPIES, show_hidden_initial=True)

    def find(self) -> Find:
        counts = self.cleaned_data if "count" in self.changed_data else self.initial
        return Find(self.face(), counts["count"])


class ItemFindForm(FindForm, ItemForm):
    pass


class SpellFindForm(FindForm, SpellForm):
    pass


class SwordFindForm(ItemFindForm):
    curse = forms.ChoiceField(
        label=_("Curse"),
        choices=[("", _("None")), *((key, curse.effect) for key, curse in CURSES.items())],
        required=False,
    )


class PipsFindForm(FindForm):
    drawing = None  # type: ignore[assignment]
    count = CountField(label=_("Pips"), least=1, most=MOST_IN_A_HEAP, show_hidden_initial=True)


class MouseFindForm(FindForm):
    drawing = count = None  # type: ignore[assignment]


def find_form(data: QueryDict | None, find: Find) -> FindForm:
    form: type[FindForm] = ItemFindForm
    if find.is_pips:
        form = PipsFindForm
    elif find.is_mouse:
        form = MouseFindForm
    elif find.face.power:
        form = SwordFindForm
    elif find.face.kind is Kind.SPELL:
        form = SpellFindForm
    return form(data, face=find.face, initial={"count": find.count})


class TakeForm(forms.Form):
    to = forms.TypedChoiceField(
        coerce=int,
        error_messages={
            "required": _("Choose who takes it."),
            "invalid_choice": _("You cannot take it for them."),
        },
    )
    count = CountField(label=_("How many"), least=1, most=MOST_PIPS)

    def __init__(self, *args: Any, takers: Iterable[Holder], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        set_choices(self, "to", holder_choices(takers))
