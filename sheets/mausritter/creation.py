"""Making a mouse, at a table or on its own. Nothing is stored until the player keeps it."""

from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any, ClassVar

from django import forms
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import path, reverse
from django.utils.translation import gettext_lazy as _
from markupsafe import Markup

from campaigns.door import Action
from campaigns.fields import CountField, NameField
from campaigns.real_dice import ask_for_dice, typed_dice
from campaigns.registry import Feature
from campaigns.replies import REFUSED, problem
from rules.dice import Dice, DiceNeeded, RandomDice, TypedDice
from rules.mausritter import levels, looks
from rules.mausritter.catalogue import WEAPONS
from rules.mausritter.creation import Choices, Recruit, make_mouse, roll_mouse
from rules.mausritter.inventory import MOST_PIPS, Inventory
from rules.mausritter.mouse import Mouse
from rules.mausritter.pips import add_pips
from rules.mausritter.scores import ATTRIBUTES, HIGHEST_SCORE, Score, Stat
from rules.outcomes import Event, Refusal
from sheets.creation import NewCharacterView
from sheets.mausritter.details import LooksForm
from sheets.mausritter.recruiting import enlist
from sheets.models import Character

_SWAPS = {f"{one}-{other}": (one, other) for one, other in combinations(ATTRIBUTES, 2)}
_SIGNER_SALT = "mausritter.creation"


class NewMouse(NewCharacterView):
    """The page for one way of making a mouse."""

    game = "mausritter"
    form_template: ClassVar[str]

    def blank_form(self) -> forms.Form:
        raise NotImplementedError

    def posted_form(self) -> forms.Form:
        raise NotImplementedError

    def enlist(self, action: Action, form: Any) -> Character:
        raise NotImplementedError

    def context(self, form: Any) -> dict[str, Any]:
        slug = [self.seat.campaign.slug] if self.seat else []
        routes = {way: reverse(f"mausritter:{way}", args=slug) for way in ("roll", "paper")}
        return {"form": form, "game_key": self.game, "routes": routes, "slugs": slug}

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        fields = self._draw(self.blank_form())
        return self.page("mausritter/pages/creation.html", {"fields": fields})

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            form = self.posted_form()
            keeping = not {"preview", "reroll"} & request.POST.keys()
            if keeping and form.is_valid():
                return self._keep(form)
        except DiceNeeded as needed:
            return ask_for_dice(request, needed)
        except Refusal as refusal:
            return problem(str(refusal))
        context = {"fields": self._draw(form, refused=keeping)}
        status = REFUSED if keeping else 200
        return render(request, "mausritter/creation.html#redraw", context, status=status)

    def _draw(self, form: forms.Form, *, refused: bool = False) -> Markup:
        context = self.context(form) | {"refused": refused}
        return Markup(render_to_string(self.form_template, context, self.request))

    def _keep(self, form: forms.Form) -> HttpResponse:
        def apply(action: Action) -> str:
            return self.enlist(action, form).get_absolute_url()

        return self.keep(apply, self.seat, name=form.cleaned_data["name"])


@dataclass(frozen=True)
class DraftDice:
    """A draft's dice. They travel with the form, signed, so that rolling stores nothing."""

    faces: list[int]
    # Whether they were typed in from real dice.
    real: bool

    def signed(self) -> str:
        return signing.dumps([self.faces, self.real], salt=_SIGNER_SALT)

    @classmethod
    def from_signed(cls, signed: str) -> "DraftDice":
        try:
            return cls(*signing.loads(signed, salt=_SIGNER_SALT))
        except signing.BadSignature as error:
            raise Refusal(_("Those dice got lost. Reload the page to roll again.")) from error


def suggested_name() -> dict[str, str]:
    return {"name": looks.roll_name(RandomDice())}


def suggested_looks() -> dict[str, str]:
    return asdict(looks.roll_looks(RandomDice()))


def new_draft(dice: Dice, *, real: bool = False) -> dict[str, str]:
    """Roll a mouse, and give the form's data for it. The form replays the dice to rebuild it."""
    roll_mouse(dice)
    return {"thrown": DraftDice(dice.rolled, real).signed(), "swap": "", "extra": "0"}


class RolledMouseForm(LooksForm):
    """Always bound, since its data is the only place where the draft is held."""

    thrown = forms.CharField(widget=forms.HiddenInput)
    swap = forms.ChoiceField(
        label=_("Swap two"),
        choices=[
            ("", _("As rolled")),
            *((k, f"{a.name} and {b.name}") for k, (a, b) in _SWAPS.items()),
        ],
        required=False,
        widget=forms.RadioSelect,
    )
    weapon = forms.ChoiceField(label=_("Weapon"), choices=[(w.key, w.name) for w in WEAPONS])
    extra = forms.TypedChoiceField(choices=[(0, "A"), (1, "B")], coerce=int, required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.draft_dice = DraftDice.from_signed(data.get("thrown", ""))
        self.dice = TypedDice(self.draft_dice.faces)
        self.rolls = roll_mouse(self.dice)

    def choices(self) -> Choices:
        """The choices so far, even while some fields are invalid."""
        self.is_valid()
        chosen = self.cleaned_data
        return Choices(
            chosen.get("name", ""),
            chosen.get("weapon", WEAPONS[0].key),
            _SWAPS.get(chosen.get("swap", "")),
            chosen.get("extra") or 0,
        )


class RollMouse(NewMouse):
    form_template = "mausritter/creation.html#rolled_mouse"

    def blank_form(self) -> RolledMouseForm:
        draft = new_draft(RandomDice()) | suggested_name() | suggested_looks()
        return RolledMouseForm(draft | {"weapon": WEAPONS[0].key})

    def posted_form(self) -> RolledMouseForm:
        data: dict[str, Any] = self.request.POST.dict()
        is_real = data.get("reroll") == "dice" and self.seat and self.seat.real_dice
        match "real" if is_real else data.get("reroll"):
            case "name":
                data |= suggested_name()
            case "looks":
                data |= suggested_looks()
            case "dice":
                data |= new_draft(RandomDice())
            case "real":
                data |= new_draft(typed_dice(self.request), real="dice_by_server" not in data)
        return RolledMouseForm(data)

    def context(self, form: RolledMouseForm) -> dict[str, Any]:
        recruit, events = make_mouse(form.rolls, form.choices())
        return super().context(form) | {
            "recruit": recruit,
            "rolled": events[0],
            "weapons": WEAPONS,
        }

    def enlist(self, action: Action, form: RolledMouseForm) -> Character:
        recruit, events = make_mouse(form.rolls, form.choices())
        action.dice, action.real_dice = form.dice, form.draft_dice.real
        action.log(*events)
        return enlist(
            action, recruit, background=form.rolls.background.name, looks=form.chosen_looks()
        )


class PaperMouseForm(LooksForm):
    background = NameField(label=_("Background"), required=False)
    level = CountField(label=_("Level"), least=1, most=levels.HIGHEST_LEVEL, initial=1)
    xp = CountField(label=_("XP"), most=levels.MOST_XP, required=False)
    pips = CountField(label=_("Pips"), most=MOST_PIPS, initial=0)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for stat in Stat:
            self.fields[stat] = CountField(label=stat.name, least=1, most=HIGHEST_SCORE)
            self.fields[f"{stat}_now"] = CountField(
                label=_("%(stat)s now") % {"stat": stat.name}, most=HIGHEST_SCORE, required=False
            )

    def clean(self) -> None:
        for stat in Stat:
            now = self.cleaned_data.get(f"{stat}_now") or 0
            if now > self.cleaned_data.get(stat, HIGHEST_SCORE):
                self.add_error(f"{stat}_now", _("This is above the maximum."))

    def mouse(self) -> Mouse:
        data = self.cleaned_data
        scores = {
            stat: Score(data[stat] if (now := data[f"{stat}_now"]) is None else now, data[stat])
            for stat in Stat
        }
        empty = Inventory(data["name"], grit=levels.grit_at(data["level"]))
        inventory, _events = add_pips(empty, data["pips"])
        xp = levels.xp_for(data["level"]) if data["xp"] is None else data["xp"]
        return Mouse(inventory, scores, data["level"], xp)


@dataclass(frozen=True)
class MouseCopied(Event):
    kind = "mouse_copied"

    who: str
    level: int


class CopyFromPaper(NewMouse):
    form_template = "mausritter/creation.html#paper_mouse"

    def blank_form(self) -> PaperMouseForm:
        return PaperMouseForm(initial={"birthsign": "", "colour": "tan", "detail": ""})

    def posted_form(self) -> PaperMouseForm:
        form = PaperMouseForm(self.request.POST)
        if "preview" in self.request.POST:
            # Previewing a coat should not complain of fields that are still blank.
            form.errors.clear()
        return form

    def enlist(self, action: Action, form: PaperMouseForm) -> Character:
        mouse, background = form.mouse(), form.cleaned_data["background"]
        action.log(MouseCopied(who=mouse.name, level=mouse.level))
        return enlist(action, Recruit(mouse, ()), background=background, looks=form.chosen_looks())


FEATURE = Feature(
    urls=[
        path("roll/", RollMouse.as_view(), name="roll"),
        path("paper/", CopyFromPaper.as_view(), name="paper"),
        path("c/<slug:slug>/roll/", RollMouse.as_view(), name="roll"),
        path("c/<slug:slug>/paper/", CopyFromPaper.as_view(), name="paper"),
    ],
    wording=["mausritter/creation.html"],
)
