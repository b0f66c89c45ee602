"""Tests, recovery and second chances, and the campaign's choice of how a 6 scores."""

from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mouseguard import chances, edits, pools, testing
from rules.mouseguard.conditions import Condition
from rules.mouseguard.efforts import Effort
from rules.mouseguard.guard import Guard
from rules.mouseguard.patrol import turns
from rules.mouseguard.settings import Sixes
from rules.outcomes import Outcome, Refusal
from sheets.documents.views import TableAction
from sheets.mouseguard.forms.trials import ChanceForm, RecoveryForm, SixesForm, TrialForm
from sheets.mouseguard.store import SETTINGS, SHEETS, TURN
from sheets.mouseguard.views.base import GuardAction


class _Rolling(GuardAction):
    takes_a_check: ClassVar[bool] = True

    def check(self) -> None:
        super().check()
        # The dialog still opens and says why, since a rating is edited from it.
        if self.request.method == "POST" and "preview" not in self.request.POST:
            self.check_can_test()

    def check_can_test(self) -> None:
        if self.takes_a_check:
            turns.check_can_test(TURN.whole(self.state), self.member.key, self.sheet)

    @property
    def sixes(self) -> Sixes:
        return SETTINGS.whole(self.state).sixes

    def pool(self, effort: Effort) -> dict[str, Any]:
        """What would be rolled, or why nothing would."""
        shown = {"effort": effort, "sixes": self.sixes, "opposed": False, "lost": ()}
        try:
            self.check_can_test()
            return shown | {"parts": pools.gather(self.sheet, effort), "objection": ""}
        except Refusal as refusal:
            return shown | {"parts": (), "objection": str(refusal)}


class QuickTrial(_Rolling):
    """One tap on the sheet, which sends only the obstacle."""

    form_class = TrialForm

    def form_options(self) -> dict[str, Any]:
        party = SHEETS.party(self.state)
        near = party if self.member in party else []
        mates = {each.key: each.name for each in near if each is not self.member}
        initial = {name: value for name, value in self.request.GET.items() if name == "obstacle"}
        return {"guard": self.sheet, "tested": self.rated, "mates": mates, "initial": initial}

    def change(self, action: Action, form: TrialForm) -> Outcome[Guard]:
        roll = testing.versus if form.is_versus else testing.attempt
        against = int(form.cleaned_data["opposing" if form.is_versus else "obstacle"])
        return roll(self.sheet, form.effort, against, self.sixes, action.dice)


class Trial(QuickTrial):
    template = "mouseguard/dialogs/test.html"

    def context(self, form: Any) -> dict[str, Any]:
        return super().context(form) | self.pool(form.effort) | {"opposed": form.is_versus}


class Skills(GuardAction):
    """Those that the mouse lacks, to try or to write in."""

    template = "mouseguard/dialogs/skills.html"
    http_method_names = ["get"]


class Recover(_Rolling):
    template = "mouseguard/dialogs/recover.html"
    form_class = RecoveryForm

    @property
    def condition(self) -> Condition:
        return self.named("condition", Condition)

    def check(self) -> None:
        super().check()
        testing.check_can_recover(self.sheet, self.condition)

    def form_options(self) -> dict[str, Any]:
        return {"guard": self.sheet, "condition": self.condition}

    def context(self, form: Any) -> dict[str, Any]:
        effort = testing.recovering(self.sheet, self.condition, form.effort)
        return super().context(form) | self.pool(effort) | {"condition": self.condition}

    def change(self, action: Action, form: RecoveryForm) -> Outcome[Guard]:
        return testing.recover(self.sheet, self.condition, form.effort, self.sixes, action.dice)


class SecondChance(GuardAction):
    template = "mouseguard/dialogs/chance.html"
    form_class = ChanceForm

    def check(self) -> None:
        """The dialog names the test that it shows, in case another has been rolled since."""
        super().check()
        mark = self.sheet.latest and self.sheet.latest.trial.mark
        if mark and self.request.POST.get("following", mark) != mark:
            raise Refusal(_("%(name)s has rolled again meanwhile.") % {"name": self.member.name})

    def form_options(self) -> dict[str, Any]:
        return {"guard": self.sheet}

    def change(self, action: Action, form: ChanceForm) -> Outcome[Guard]:
        return chances.take(self.sheet, form.offers[form.cleaned_data["chance"]], action.dice)


class SetSixes(TableAction[Guard]):
    sheets = SHEETS
    template = "mouseguard/dialogs/sixes.html"
    form_class = SixesForm
    gm_only = True

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"sixes": SETTINGS.whole(self.state).sixes}}

    def perform(self, action: Action, form: forms.Form) -> None:
        settings = SETTINGS.whole(self.state)
        SETTINGS.save(action, *edits.set_sixes(settings, form.cleaned_data["sixes"]))
