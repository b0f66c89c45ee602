"""Recruiting a mouse: all 23 steps on one form, with each fault shown beside its step."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from campaigns.registry import Feature
from campaigns.state import CampaignState
from rules.dice import Dice, RandomDice
from rules.mouseguard.guard import OLDEST, Guard, Ties
from rules.mouseguard.ranks import Rank
from rules.mouseguard.recruitment.building import TOP_STARTING_RATING, build
from rules.mouseguard.recruitment.choices import CLOAKS, PICKS, Choices
from rules.mouseguard.recruitment.questions import QUESTIONS
from rules.mouseguard.recruitment.review import Fault, barred, faults, recruit
from rules.mouseguard.recruitment.suggestions import filled_in
from rules.mouseguard.skills import SKILLS
from rules.outcomes import Outcome
from sheets.documents.creation import Creation
from sheets.documents.fields import LineField
from sheets.documents.views import routes
from sheets.mouseguard.details import ConvictionFields, GearFields, TieFields, fur_field, rank_field
from sheets.mouseguard.documents import SHEETS


class LinesField(forms.Field):
    """Several inputs of one name, of which the blank ones do not count."""

    widget = forms.MultipleHiddenInput

    def clean(self, value: Sequence[str] | None) -> tuple[str, ...]:
        lines = (LineField().clean(each) for each in value or ())
        return tuple(filter(None, lines))


class PointsInput(forms.Widget):
    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> dict[str, str]:
        return {key: data[f"{name}_{key}"] for key in SKILLS if f"{name}_{key}" in data}


class PointsField(forms.Field):
    """A number for each skill, sent as `points_scout` and so on."""

    widget = PointsInput

    def clean(self, value: Mapping[str, str]) -> dict[str, int]:
        count = CountField(most=TOP_STARTING_RATING)
        return {key: points for key, typed in value.items() if (points := count.clean(typed))}


class RecruitForm(ConvictionFields, GearFields, TieFields):
    rank = rank_field(initial=Rank.GUARDMOUSE)
    age = CountField(label=_("Age, in seasons"), most=OLDEST, required=False)
    answers = forms.MultipleChoiceField(
        choices=[(key, question.words) for key, question in QUESTIONS.items()],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    home = LineField(label=_("Hometown"))
    points = PointsField()
    wises = LinesField()
    name = NameField(label=_("Name"))
    fur = fur_field(initial=Choices.fur)
    cloak = forms.ChoiceField(
        label=_("Cloak"),
        choices=[(colour, colour) for colour in CLOAKS],
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(self, data: QueryDict | None, patrol: Sequence[Guard]) -> None:
        super().__init__(data)
        self.fields.update({step: LinesField(label=pick.title) for step, pick in PICKS.items()})
        self.patrol, self.choices = patrol, Choices()

    @property
    def faults(self) -> list[Fault]:
        return faults(self.choices, self.patrol)

    def entries(self, name: str, due: int) -> list[str]:
        """The values of a step's inputs: all that was typed, then blanks up to `due`."""
        typed = [each for each in self[name].value() or () if each.strip()]
        return typed + [""] * (due - len(typed))

    def clean(self) -> None:
        self.choices = _choices_of(self.cleaned_data)
        for fault in sorted(self.faults, key=lambda fault: not fault.wrong):
            if fault.about not in self.errors:
                code = "invalid" if fault.wrong else "required"
                self.add_error(fault.about, forms.ValidationError(fault.reason, code))

    def with_blanks_from(self, choices: Choices) -> QueryDict:
        """The same data, with its gaps filled from these choices."""
        data = QueryDict(mutable=True)
        data.update(self.data)
        for name in ("name", "home", "cloak"):
            data[name] = data.get(name, "").strip() or getattr(choices, name)
        for name, lines in {**choices.picks, "wises": choices.wises}.items():
            data.setlist(name, list(lines))
        for key, points in choices.points.items():
            data[f"points_{key}"] = str(points)
        return data


def _choices_of(cleaned: Mapping[str, Any]) -> Choices:
    plain = {each.name: cleaned[each.name] for each in fields(Choices) if each.name in cleaned}
    if plain.get("rank") is Rank.TENDERPAW:
        # A cloak chosen under another rank is no longer on the page, so it cannot be unticked.
        plain["cloak"] = ""
    return Choices(
        **plain,
        picks={step: cleaned.get(step, ()) for step in PICKS},
        ties=Ties(**{name: cleaned.get(name, "") for name in asdict(Ties())}),
    )


class Recruit(Creation[Guard]):
    sheets = SHEETS
    template = "mouseguard/creation.html#creation_form"

    def form(self, data: QueryDict | None) -> RecruitForm:
        form = RecruitForm(data, self._patrol())
        if data and "preview" in data and "suggest" in data:
            form.full_clean()
            suggested = filled_in(form.choices, form.patrol, RandomDice())
            return RecruitForm(form.with_blanks_from(suggested), form.patrol)
        return form

    def context(self, form: RecruitForm) -> dict[str, Any]:
        return {"recruit": build(form.choices), "barred": barred(form.choices)}

    def build(self, form: RecruitForm, dice: Dice) -> Outcome[Guard]:
        # The patrol is read again, since another recruit may just have taken the specialty.
        return recruit(form.choices, self._patrol())

    def _patrol(self) -> list[Guard]:
        members = SHEETS.party(CampaignState(self.seat.campaign)) if self.seat else []
        return [member.sheet for member in members]


FEATURE = Feature(urls=routes(SHEETS, Recruit), wording=["mouseguard/creation.html"])
