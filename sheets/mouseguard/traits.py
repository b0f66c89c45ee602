"""Traits and wises: gaining, correcting and removing them, and what checks and marks buy."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any, TypeVar
from zlib import crc32

from django import forms
from django.urls import include, path
from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.forms import EditingForm, set_choices
from campaigns.registry import Deletable, Feature
from rules.mouseguard import edits, growth, spending
from rules.mouseguard.guard import MOST_TRAITS, MOST_WISES, Guard
from rules.mouseguard.skills import SKILLS
from rules.mouseguard.traits import TOP_LEVEL, Trait
from rules.mouseguard.wises import Wise, WiseMark
from rules.outcomes import Outcome, Refusal
from sheets.documents.fields import LineField
from sheets.documents.party import Member, Named
from sheets.mouseguard.base import GuardAction, radios
from sheets.mouseguard.documents import SHEETS

N = TypeVar("N", bound=Named)


def tag_of(named: Named) -> str:
    """Stands for a trait or a wise in an address: a name may not be a slug, and indexes shift."""
    return f"{crc32(named.name.encode()):x}"


def _tagged(among: Iterable[N], tag: str) -> N:
    for each in among:
        if tag_of(each) == tag:
            return each
    raise Refusal(_("That is no longer on the sheet."))


class GainForm(forms.Form):
    name = LineField(label=_("Name"), required=True, suggestions="suggestions")
    instead_of = radios(label=_("In place of"), initial="", required=False)

    def __init__(self, *args: Any, held: Sequence[Named], most: int, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        room = {"": _("None")} if len(held) < most else {}
        set_choices(self, "instead_of", room | {each.name: each.name for each in held})


class AddTrait(GuardAction):
    template = "mouseguard/traits.html#new_trait_dialog"
    form_class = GainForm
    refusal_field = "name"

    def form_options(self) -> dict[str, Any]:
        return {"held": self.sheet.traits, "most": MOST_TRAITS}

    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return edits.add_trait(self.sheet, **form.cleaned_data)


class _TraitAction(GuardAction):
    @property
    def trait(self) -> Trait:
        return _tagged(self.sheet.traits, self.kwargs["tag"])


class TraitForm(EditingForm):
    name = LineField(label=_("Name"), required=True)
    level = radios([(n, n) for n in range(1, TOP_LEVEL + 1)], label=_("Level"), coerce=int)
    spent = forms.BooleanField(label=_("Used this session"), required=False)
    charged = forms.BooleanField(label=_("Raised for this session"), required=False)


class EditTrait(_TraitAction):
    template = "mouseguard/traits.html#trait_dialog"
    form_class = TraitForm
    refusal_field = "name"

    def form_options(self) -> dict[str, Any]:
        return {"initial": asdict(self.trait)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"trait": self.trait}

    def change(self, action: Action, form: TraitForm) -> Outcome[Guard]:
        return edits.set_trait(self.sheet, self.trait.name, **form.edits())


class DropTrait(_TraitAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        _add_to_recently_deleted(action, self.member, self.trait)
        return edits.drop_trait(self.sheet, self.trait.name)


class ChargeTrait(_TraitAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return spending.charge(self.sheet, self.trait.name)


class RechargeTrait(_TraitAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return spending.recharge(self.sheet, self.trait.name)


class AddWise(GuardAction):
    template = "mouseguard/traits.html#new_wise_dialog"
    form_class = GainForm
    refusal_field = "name"

    def form_options(self) -> dict[str, Any]:
        return {"held": self.sheet.wises, "most": MOST_WISES}

    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return edits.add_wise(self.sheet, **form.cleaned_data)


class _WiseAction(GuardAction):
    @property
    def wise(self) -> Wise:
        return _tagged(self.sheet.wises, self.kwargs["tag"])

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"wise": self.wise}


class WiseForm(EditingForm):
    name = LineField(label=_("Name"), required=True)
    marks = forms.MultipleChoiceField(
        label=_("Marks"),
        choices=[(mark, mark.title()) for mark in WiseMark],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def clean_marks(self) -> tuple[WiseMark, ...]:
        return tuple(mark for mark in WiseMark if mark in self.cleaned_data["marks"])


class EditWise(_WiseAction):
    template = "mouseguard/traits.html#wise_dialog"
    form_class = WiseForm
    refusal_field = "name"

    def form_options(self) -> dict[str, Any]:
        return {"initial": asdict(self.wise)}

    def change(self, action: Action, form: WiseForm) -> Outcome[Guard]:
        return edits.set_wise(self.sheet, self.wise.name, **form.edits())


class DropWise(_WiseAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        _add_to_recently_deleted(action, self.member, self.wise)
        return edits.drop_wise(self.sheet, self.wise.name)


class RewardForm(forms.Form):
    reward = radios(
        [("pass", _("A pass")), ("fail", _("A fail")), ("wise", _("Another wise"))],
        label=_("Trade its marks for"),
        initial="pass",
    )
    skill = forms.ChoiceField(
        label=_("In a skill that it bears on"),
        choices=[("", ""), *((key, skill.name) for key, skill in SKILLS.items())],
        required=False,
    )
    wise = LineField(label=_("The new wise"))

    def clean_skill(self) -> str:
        skill: str = self.cleaned_data["skill"]
        if not skill and self.cleaned_data.get("reward") != "wise" and "preview" not in self.data:
            raise forms.ValidationError(_("Choose a skill."))
        return skill


class RewardWise(_WiseAction):
    template = "mouseguard/traits.html#wise_reward_dialog"
    form_class = RewardForm

    def check(self) -> None:
        super().check()
        spending.check_complete(self.sheet, self.wise.name)

    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        chosen, name = form.cleaned_data, self.wise.name
        if chosen["reward"] == "wise":
            return spending.trade_for_wise(self.sheet, name, chosen["wise"])
        passed = chosen["reward"] == "pass"
        return spending.trade_for_mark(self.sheet, name, chosen["skill"], passed)


def _add_to_recently_deleted(action: Action, member: Member[Guard], removed: Trait | Wise) -> None:
    sort = "trait" if isinstance(removed, Trait) else "wise"
    recently_deleted.save_copy(
        action, sort, removed.name, {"who": member.key, sort: asdict(removed)}
    )


def _put_back(action: Action, contents: Any) -> None:
    member = SHEETS.find_to_change(action, contents["who"])
    if "trait" in contents:
        trait = TypeAdapter(Trait).validate_python(contents["trait"])
        member.save(action, growth.gain_trait(member.sheet, trait.name).with_trait(trait))
    else:
        wise = TypeAdapter(Wise).validate_python(contents["wise"])
        member.save(action, growth.gain_wise(member.sheet, wise.name).with_wise(wise))


_ON_A_SHEET = [
    path("traits/", AddTrait.as_view(), name="add-trait"),
    path("traits/<slug:tag>/", EditTrait.as_view(), name="trait"),
    path("traits/<slug:tag>/drop/", DropTrait.as_view(), name="drop-trait"),
    path("traits/<slug:tag>/charge/", ChargeTrait.as_view(), name="charge-trait"),
    path("traits/<slug:tag>/recharge/", RechargeTrait.as_view(), name="recharge-trait"),
    path("wises/", AddWise.as_view(), name="add-wise"),
    path("wises/<slug:tag>/", EditWise.as_view(), name="wise"),
    path("wises/<slug:tag>/drop/", DropWise.as_view(), name="drop-wise"),
    path("wises/<slug:tag>/reward/", RewardWise.as_view(), name="reward-wise"),
]

FEATURE = Feature(
    urls=[path("characters/<slug:slug>/", include(_ON_A_SHEET))],
    wording=["mouseguard/traits.html"],
    deletables={
        "trait": Deletable(_("Trait"), _put_back, for_players=True),
        "wise": Deletable(_("Wise"), _put_back, for_players=True),
    },
)
