"""The winter session, and what each mouse takes from it."""

from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mouseguard.guard import MOST_TRAITS, MOST_WISES, Guard
from rules.mouseguard.patrol import winter
from rules.mouseguard.patrol.year import Boon, Year
from rules.mouseguard.traits import TOP_LEVEL
from rules.outcomes import Outcome, Refusal
from sheets.mouseguard.gm.base import OnPatrol, PatrolAction
from sheets.mouseguard.gm.patrol.forms.winter import GainForm, ImproveForm, PromotionForm
from sheets.mouseguard.gm.store import YEAR, on_patrol


class Begin(PatrolAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        YEAR.save(action, *winter.begin(YEAR.whole(self.state), on_patrol(self.state)))


class TakeBoon(OnPatrol):
    boon: ClassVar[Boon]
    refusal_field = "name"

    def check(self) -> None:
        super().check()
        winter.check_open(YEAR.whole(self.state), self.member.key, self.sheet, self.boon)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"boon": self.boon}

    def take(self, year: Year, chosen: dict[str, Any]) -> Outcome[tuple[Year, Guard]]:
        return winter.grow(year, self.member.key, self.sheet, self.boon, **chosen)

    def perform(self, action: Action, form: forms.Form) -> None:
        (year, guard), events = self.take(YEAR.whole(self.state), form.cleaned_data)
        self.member.save(action, guard, events)
        YEAR.save(action, year)


class GainWise(TakeBoon):
    template = "mouseguard/patrol/dialogs/gain.html"
    form_class = GainForm
    boon = Boon.WISE

    def form_options(self) -> dict[str, Any]:
        held = [wise.name for wise in self.sheet.wises]
        return {"label": _("New wise"), "held": held, "most": MOST_WISES}


class GainTrait(TakeBoon):
    template = "mouseguard/patrol/dialogs/gain.html"
    form_class = GainForm
    boon = Boon.NEW_TRAIT

    def form_options(self) -> dict[str, Any]:
        held = [trait.name for trait in self.sheet.traits]
        return {"label": _("New trait"), "held": held, "most": MOST_TRAITS}


class ImproveTrait(TakeBoon):
    template = "mouseguard/patrol/dialogs/improve.html"
    form_class = ImproveForm
    boon = Boon.BETTER_TRAIT

    def check(self) -> None:
        super().check()
        self.traits = [trait for trait in self.sheet.traits if trait.level < TOP_LEVEL]
        if not self.traits:
            raise Refusal(_("%(name)s has no trait that can rise.") % {"name": self.member.name})

    def form_options(self) -> dict[str, Any]:
        return {"traits": self.traits}


class Promote(TakeBoon):
    template = "mouseguard/patrol/dialogs/promote.html"
    form_class = PromotionForm
    boon = Boon.PROMOTION
    gm_only = True
    refusal_field = "raised"

    def check(self) -> None:
        super().check()
        self.rank = winter.next_rank(self.sheet)

    def form_options(self) -> dict[str, Any]:
        return {"guard": self.sheet}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"rank": self.rank}

    def take(self, year: Year, chosen: dict[str, Any]) -> Outcome[tuple[Year, Guard]]:
        return winter.promote(year, self.member.key, self.sheet, chosen["raised"])
