"""Who a mouse is, and how it looks."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import NameField
from campaigns.forms import EditingForm
from rules.mausritter import looks
from sheets.mausritter.drawings import portrait_url
from sheets.mausritter.forms.common import choices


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
