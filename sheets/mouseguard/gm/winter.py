"""The winter session, and what each mouse takes from it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.http import QueryDict
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.forms import set_choices
from campaigns.registry import Feature
from rules.mouseguard.guard import MOST_TRAITS, MOST_WISES, Guard
from rules.mouseguard.patrol import winter
from rules.mouseguard.patrol.winter import PROMOTION_RAISES
from rules.mouseguard.patrol.year import Boon, Year
from rules.mouseguard.skills import NAMES, Ability
from rules.mouseguard.traits import TOP_LEVEL, Trait
from rules.outcomes import Outcome, Refusal
from sheets.documents.fields import LineField
from sheets.mouseguard.documents import YEAR
from sheets.mouseguard.gm.base import OnPatrol, PatrolAction, on_patrol

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class BeginWinter(PatrolAction):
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


class GainForm(forms.Form):
    name = LineField(required=True, suggestions="winter-names")
    instead_of = forms.ChoiceField(label=_("In place of"), required=False, widget=forms.RadioSelect)

    def __init__(
        self, data: QueryDict | None, label: "StrOrPromise", held: Sequence[str], most: int
    ) -> None:
        super().__init__(data, initial={"instead_of": ""})
        self.fields["name"].label = label
        room = {"": _("Nothing")} if len(held) < most else {}
        set_choices(self, "instead_of", {**room, **{name: name for name in held}})


class GainWise(TakeBoon):
    template = "mouseguard/gm/winter.html#gain_dialog"
    form_class = GainForm
    boon = Boon.WISE

    def form_options(self) -> dict[str, Any]:
        held = [wise.name for wise in self.sheet.wises]
        return {"label": _("New wise"), "held": held, "most": MOST_WISES}


class GainTrait(TakeBoon):
    template = "mouseguard/gm/winter.html#gain_dialog"
    form_class = GainForm
    boon = Boon.NEW_TRAIT

    def form_options(self) -> dict[str, Any]:
        held = [trait.name for trait in self.sheet.traits]
        return {"label": _("New trait"), "held": held, "most": MOST_TRAITS}


class ImproveForm(forms.Form):
    name = forms.ChoiceField(
        label=_("Trait"),
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose a trait.")},
    )

    def __init__(self, *args: Any, traits: Sequence[Trait]) -> None:
        super().__init__(*args)
        set_choices(self, "name", {trait.name: f"{trait.name} {trait.level}" for trait in traits})


class ImproveTrait(TakeBoon):
    template = "mouseguard/gm/winter.html#improve_dialog"
    form_class = ImproveForm
    boon = Boon.BETTER_TRAIT

    def check(self) -> None:
        super().check()
        self.traits = [trait for trait in self.sheet.traits if trait.level < TOP_LEVEL]
        if not self.traits:
            raise Refusal(_("%(name)s has no trait that can rise.") % {"name": self.member.name})

    def form_options(self) -> dict[str, Any]:
        return {"traits": self.traits}


class PromotionForm(forms.Form):
    raised = forms.TypedChoiceField(
        label=_("It raises by 1"),
        coerce=Ability,
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose Resources or Circles.")},
    )

    def __init__(self, *args: Any, guard: Guard) -> None:
        super().__init__(*args)
        set_choices(
            self, "raised", {it: f"{NAMES[it]} {guard.rating(it)}" for it in PROMOTION_RAISES}
        )


class Promote(TakeBoon):
    template = "mouseguard/gm/winter.html#promote_dialog"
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


_FOR_A_MOUSE = [
    path("wise/", GainWise.as_view(), name="winter-wise"),
    path("new-trait/", GainTrait.as_view(), name="winter-new-trait"),
    path("better-trait/", ImproveTrait.as_view(), name="winter-better-trait"),
    path("promotion/", Promote.as_view(), name="winter-promotion"),
]

FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/seasons/winter/", BeginWinter.as_view(), name="begin-winter"),
        path("characters/<slug:slug>/winter/", include(_FOR_A_MOUSE)),
    ],
    wording=["mouseguard/gm/winter.html"],
)
