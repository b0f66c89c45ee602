"""Taking Harm and recovering from it, outside an exchange."""

from collections.abc import Iterable, Sequence
from types import SimpleNamespace
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.registry import Feature, RecapSection
from rules.hm.contenders import MOST_HARM, Harm, Standing
from rules.hm.harm import HarmTaken, get_over_defeat, recover, take_harm
from rules.hm.mouse import Mouse
from rules.outcomes import Outcome
from sheets.hm.base import MouseAction, pills

HARMS = {Harm.ORDINARY: _("Ordinary"), Harm.MAGICAL: _("Magical")}
STANDINGS = {
    Standing.WAVERING: _("May concede"),
    Standing.MAY_WITHDRAW: _("Defeated, may withdraw"),
    Standing.DEFEATED: _("Defeated"),
    Standing.SERIOUSLY_DEFEATED: _("Seriously defeated"),
}


class HarmForm(forms.Form):
    amount = CountField(label=_("Amount"), least=1, most=MOST_HARM)
    kind = pills(
        HARMS,
        label=_("Kind of Harm"),
        initial=Harm.ORDINARY,
        required=False,
        empty_value=Harm.ORDINARY,
    )


class TakeHarm(MouseAction):
    template = "hm/harm.html#harm_dialog"
    form_class = HarmForm

    def change(self, action: Action, form: HarmForm) -> Outcome[Mouse]:
        return take_harm(self.sheet, **form.cleaned_data)


class RecoveryForm(forms.Form):
    amount = CountField(label=_("Amount"), least=1, most=MOST_HARM)
    kind = pills({None: _("Either"), **HARMS}, label=_("Kind of Harm"), initial="")


class Recover(MouseAction):
    template = "hm/harm.html#recover_dialog"
    form_class = RecoveryForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"amount": len(self.sheet.harm)}}

    def change(self, action: Action, form: RecoveryForm) -> Outcome[Mouse]:
        return recover(self.sheet, **form.cleaned_data)


class GetOverDefeat(MouseAction):
    def change(self, action: Action, form: Any) -> Outcome[Mouse]:
        return get_over_defeat(self.sheet)


def _recap_defeats(events: Sequence[HarmTaken]) -> Iterable[str]:
    return dict.fromkeys(hit.who for hit in events if not hit.magical and hit.standing.is_defeat)


FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/harm/", TakeHarm.as_view(), name="harm"),
        path("characters/<slug:slug>/recover/", Recover.as_view(), name="recover"),
        path("characters/<slug:slug>/get-over/", GetOverDefeat.as_view(), name="get-over"),
    ],
    wording=["hm/harm.html"],
    places={"sheet-more": "hm/harm.html#sheet_menu"},
    recap=[RecapSection(_("Defeated"), 10, {HarmTaken}, _recap_defeats)],
    template_helpers={"hm_harm": SimpleNamespace(STANDINGS=STANDINGS)},
)
