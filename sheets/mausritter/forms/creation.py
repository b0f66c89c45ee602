from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from rules.dice import Dice, RandomDice, TypedDice
from rules.mausritter import creation, levels, looks
from rules.mausritter.catalogue import WEAPONS
from rules.mausritter.inventory import MOST_PIPS, Inventory
from rules.mausritter.mouse import Mouse
from rules.mausritter.pips import add_pips
from rules.mausritter.scores import ATTRIBUTES, HIGHEST_SCORE, Score, Stat
from rules.outcomes import Refusal
from sheets.mausritter.forms.details import LooksForm

_SWAPS = {f"{one}-{other}": (one, other) for one, other in combinations(ATTRIBUTES, 2)}
_SIGNER_SALT = "mausritter.creation"


@dataclass(frozen=True)
class Thrown:
    """A draft's dice. They travel with the form, signed, so that rolling stores nothing."""

    faces: list[int]
    real: bool

    def sealed(self) -> str:
        return signing.dumps([self.faces, self.real], salt=_SIGNER_SALT)

    @classmethod
    def unseal(cls, sealed: str) -> "Thrown":
        try:
            return cls(*signing.loads(sealed, salt=_SIGNER_SALT))
        except signing.BadSignature as error:
            raise Refusal(_("Those dice got lost. Reload the page to roll again.")) from error


def suggested_name() -> dict[str, str]:
    return {"name": looks.roll_name(RandomDice())}


def suggested_looks() -> dict[str, str]:
    return asdict(looks.roll_looks(RandomDice()))


def new_draft(dice: Dice, *, real: bool = False) -> dict[str, str]:
    creation.roll_mouse(dice)
    return {"thrown": Thrown(dice.rolled, real).sealed(), "swap": "", "extra": "0"}


class RolledMouseForm(LooksForm):
    """Always bound: a draft is the data of this form."""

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
        self.throw = Thrown.unseal(data.get("thrown", ""))
        self.dice = TypedDice(self.throw.faces)
        self.rolls = creation.roll_mouse(self.dice)

    def choices(self) -> creation.Choices:
        """As chosen so far, even while other fields are wrong."""
        self.is_valid()
        chosen = self.cleaned_data
        return creation.Choices(
            chosen.get("name", ""),
            chosen.get("weapon", WEAPONS[0].key),
            _SWAPS.get(chosen.get("swap", "")),
            chosen.get("extra") or 0,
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
