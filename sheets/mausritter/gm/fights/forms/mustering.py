from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import set_choices
from rules.mausritter.fights.bestiary import Species
from rules.mausritter.fights.fighters import Surprise
from rules.mausritter.fights.mustering import MOST_FOES
from rules.mausritter.fights.variants import Variant
from sheets.mausritter.forms import CountOrDiceField, choices

_SURPRISES = {
    Surprise.NOBODY: _("Nobody: roll DEX saves"),
    Surprise.CREATURES: _("The creatures"),
    Surprise.MICE: _("The mice"),
}


class MusterForm(forms.Form):
    creature = forms.ChoiceField(
        label=_("Creature"),
        widget=forms.RadioSelect,
        error_messages={
            "required": _("Choose a creature."),
            "invalid_choice": _("That creature is no longer in the bestiary."),
        },
    )
    number = CountOrDiceField(label=_("How many"), least=1, most=MOST_FOES, required=False)
    surprise = forms.TypedChoiceField(
        label=_("Who is surprised?"),
        choices=choices(_SURPRISES),
        coerce=Surprise,
        initial=Surprise.NOBODY.value,
        required=False,
        empty_value=Surprise.NOBODY,
        widget=forms.RadioSelect,
    )
    outmatched = forms.BooleanField(label=_("They are plainly outmatched"), required=False)

    def __init__(self, *args: Any, bestiary: Mapping[str, Species], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.bestiary = bestiary
        set_choices(self, "creature", [(key, each.creature.name) for key, each in bestiary.items()])
        key = self["creature"].value()
        self.species = bestiary.get(key)
        # Named for its creature, so that a choice does not carry over to the next one looked at.
        self.variant_name = f"variant_{key}"
        if self.species and (table := self.species.variants):
            rolled = [("", _("Plain")), ("roll", _("Roll"))]
            self.fields[self.variant_name] = forms.ChoiceField(
                label=table.title,
                choices=[
                    *([("", _("Roll"))] if self.species.draws else rolled),
                    *((face, table.at(face).name) for face in table.totals),
                ],
                required=False,
                widget=forms.RadioSelect,
            )
        pack = self.variant.pack if self.variant else 0
        self.fields["number"].widget.attrs["placeholder"] = f"d{pack}" if pack else "1"

    @property
    def variant(self) -> Variant | None:
        table = self.species.variants if self.species else None
        faces = {str(face): table.at(face) for face in table.totals} if table else {}
        return faces.get(self.data.get(self.variant_name, ""))

    @property
    def rolls_variant(self) -> bool:
        return self.cleaned_data.get(self.variant_name) == "roll"
