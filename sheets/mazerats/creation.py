"""Making an adventurer."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import NameField, TextField
from campaigns.registry import Feature
from rules.dice import Dice
from rules.documents import LINE_LENGTH, TEXT_LENGTH
from rules.mazerats import creation
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.body import Stat
from rules.mazerats.creation import Choices, Talent, create
from rules.mazerats.market import WARES
from rules.outcomes import Outcome, Refusal
from sheets.documents.creation import Creation
from sheets.documents.fields import LineField
from sheets.documents.views import routes
from sheets.mazerats import labels
from sheets.mazerats.documents import SHEETS
from sheets.mazerats.fields import face_field, key_field


def _wares(keys: tuple[str, ...]) -> dict[str, str]:
    return {key: WARES[key].name for key in keys}


class CreationForm(forms.Form):
    name = NameField(label=_("Name"))
    profession = LineField(
        label=_("Profession"),
        required=True,
        help_text=_("From the book, or your own. They are proficient at its work."),
        error_messages={"required": _("Give them a profession.")},
    )
    looks = TextField(label=_("A detail or two"), required=False, max_length=TEXT_LENGTH)
    face = face_field()
    best = key_field(labels.STATS, label=_("Best at"), initial=Stat.STRENGTH)
    worst = key_field(labels.STATS, label=_("Worst at"), initial=Stat.WILL)
    combat_gear = key_field(
        _wares(creation.COMBAT_GEAR), label=_("Combat gear"), initial=creation.COMBAT_GEAR[0]
    )
    combat_gear_name = LineField(label=_("Call it"))
    trade_weapon = key_field(_wares(creation.WEAPONS), _("None"), label=_("Its kind"))
    trade_weapon_name = LineField(label=_("Its name"))
    items = forms.MultipleChoiceField(
        label=_("Common items"),
        choices=list(_wares(creation.COMMON_ITEMS).items()),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    other_items = TextField(
        label=_("Other items"),
        help_text=_("Whatever else the book’s table gave, with commas between."),
        required=False,
        max_length=TEXT_LENGTH,
    )
    talent = key_field(labels.TALENTS, label=_("Talent"), initial=Talent.WEAPON)
    proficiency = LineField(label=_("Proficient at"))

    def clean_other_items(self) -> tuple[str, ...]:
        names = (" ".join(name.split()) for name in self.cleaned_data["other_items"].split(","))
        items = tuple(filter(None, names))
        if any(len(name) > LINE_LENGTH for name in items):
            message = _("Keep each item to at most %(most)s characters.")
            raise forms.ValidationError(message % {"most": LINE_LENGTH})
        return items

    def clean(self) -> dict[str, Any]:
        """A clash of stats is shown at once, while other fields are still blank."""
        chosen = self.cleaned_data
        if "best" in chosen and "worst" in chosen:
            try:
                creation.ratings(chosen["best"], chosen["worst"])
            except Refusal as refusal:
                self.add_error(refusal.about, str(refusal))
        return chosen

    def choices(self) -> Choices:
        chosen = self.cleaned_data
        converted: dict[str, Any] = {
            "items": tuple(chosen["items"]),
            "trade_weapon": chosen["trade_weapon"] or "",
        }
        return Choices(**chosen | converted)

    def items_left(self) -> int:
        """Negative if there are too many."""
        chosen = self.cleaned_data if self.is_bound else {}
        taken = len(chosen.get("items", ())) + len(chosen.get("other_items", ()))
        return creation.STARTING_ITEMS - taken

    def rated(self) -> Adventurer | None:
        """A blank adventurer with the chosen stats, for the preview. None if they are invalid."""
        with suppress(ValueError, Refusal):
            best, worst = (Stat(self[name].value()) for name in ("best", "worst"))
            return Adventurer("").but(**creation.ratings(best, worst))
        return None


class Create(Creation[Adventurer]):
    sheets = SHEETS
    form_class = CreationForm
    template = "mazerats/creation.html#creation_form"

    def build(self, form: CreationForm, dice: Dice) -> Outcome[Adventurer]:
        return create(form.choices(), dice)


FEATURE = Feature(urls=routes(SHEETS, Create), wording=["mazerats/creation.html"])
