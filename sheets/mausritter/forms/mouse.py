from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import AmountField, CountField, NameField
from campaigns.forms import EditingForm
from rules.mausritter import looks
from rules.mausritter.inventory import MOST_PIPS
from rules.mausritter.levels import MOST_XP
from rules.mausritter.saves import Edge
from sheets.mausritter.drawings import portrait_url
from sheets.mausritter.forms.common import RecipientsForm, choices, holder_choices, set_choices
from sheets.mausritter.holders import Holder

SET_OR_ADD = _("Type a new number, or a change like +5 or -2.")


class ScoreForm(forms.Form):
    current = AmountField(label=_("Now"), show_hidden_initial=True)
    maximum = AmountField(label=_("Maximum"), show_hidden_initial=True)


class NudgeForm(forms.Form):
    by = forms.TypedChoiceField(choices=[(1, "+1"), (-1, "-1")], coerce=int)


class SaveForm(forms.Form):
    edge = forms.TypedChoiceField(
        choices=[(edge.value, edge.name) for edge in Edge],
        coerce=Edge,
        required=False,
        empty_value=Edge.NONE,
    )


class ExperienceForm(forms.Form):
    xp = AmountField(label=_("XP"), help_text=SET_OR_ADD, show_hidden_initial=True)
    level = AmountField(
        label=_("Level"), help_text=_("Setting it here rolls nothing."), show_hidden_initial=True
    )


class AwardForm(RecipientsForm):
    xp = CountField(label=_("XP for each"), least=1, most=MOST_XP)


class LevelUpForm(forms.Form):
    level = forms.IntegerField(widget=forms.HiddenInput)


class PipsForm(forms.Form):
    pips = AmountField(label=_("Pips"), help_text=SET_OR_ADD, show_hidden_initial=True)


class PassPipsForm(forms.Form):
    amount = CountField(label=_("How many"), least=1, most=MOST_PIPS)
    to = forms.TypedChoiceField(
        label=_("To"),
        coerce=int,
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose who gets them.")},
    )

    def __init__(self, *args: Any, takers: list[Holder], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        set_choices(self, "to", holder_choices(takers))


class LooksForm(forms.Form):
    name = NameField(label=_("Name"))
    birthsign = forms.ChoiceField(
        label=_("Birthsign"),
        choices=[
            *(
                (key, f"{sign}: {looks.DISPOSITIONS[key]}")
                for key, sign in looks.BIRTHSIGNS.items()
            ),
            ("", _("Unknown")),
        ],
        required=False,
    )
    colour = forms.ChoiceField(label=_("Coat"), choices=choices(looks.COLOURS))
    pattern = forms.ChoiceField(label=_("Pattern"), choices=choices(looks.PATTERNS))
    detail = forms.ChoiceField(
        label=_("Detail"), choices=[*choices(looks.DETAILS), ("", _("None"))], required=False
    )

    def chosen_looks(self) -> looks.Looks:
        data = self.cleaned_data
        return looks.Looks(data["birthsign"], data["colour"], data["pattern"], data["detail"])

    def portrait(self) -> str:
        """As chosen so far, even while other fields are wrong."""
        colour, pattern, detail = (self[name].value() for name in ("colour", "pattern", "detail"))
        return portrait_url(
            colour if colour in looks.COLOURS else "tan",
            pattern if pattern in looks.PATTERNS else "solid",
            detail if detail in looks.DETAILS else "",
        )


class DetailsForm(EditingForm, LooksForm):
    background = NameField(label=_("Background"), required=False)

    def __init__(self, *args: Any, has_coat: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not has_coat:
            self.fields = {name: self.fields[name] for name in ("name", "background")}
