"""One mouse spends a Winter. The whole party does so in `gm/winters.py`."""

from collections.abc import Iterable, Sequence

from django import forms
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.registry import Feature, RecapSection
from rules.hm.winters import WinterSpent, spend_winter
from sheets.documents.fields import LineField
from sheets.hm.base import MouseAction
from sheets.hm.documents import WINTER, Winter


class WinterForm(forms.Form):
    place = LineField(label=_("Where is it spent?"))


class SpendWinter(MouseAction):
    template = "hm/winters.html#winter_dialog"
    form_class = WinterForm

    def perform(self, action: Action, form: WinterForm) -> None:
        self.member.save(action, *spend_winter(self.sheet, form.cleaned_data["place"]))
        spent = dict.fromkeys((*WINTER.whole(self.state).spent, self.member.key))
        WINTER.save(action, Winter(tuple(spent)))


def _recap_winters(events: Sequence[WinterSpent]) -> Iterable[str]:
    for spent in events:
        line = gettext("%(who)s spent Winter %(age)s") % {"who": spent.who, "age": spent.age}
        yield f"{line}: {spent.place}" if spent.place else line


FEATURE = Feature(
    urls=[path("characters/<slug:slug>/winter/", SpendWinter.as_view(), name="winter")],
    wording=["hm/winters.html"],
    places={"sheet-more": "hm/winters.html#sheet_menu"},
    recap=[RecapSection(_("Winters"), 20, {WinterSpent}, _recap_winters)],
)
