"""What a player declares before the dice are rolled."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.forms import set_choices
from rules.mouseguard import chances, testing
from rules.mouseguard.conditions import CURES, Condition
from rules.mouseguard.efforts import MOST_EXTRA, Effort, Part, TraitUse, Untrained
from rules.mouseguard.guard import Guard
from rules.mouseguard.pools import MOST_DICE
from rules.mouseguard.settings import Sixes
from rules.mouseguard.skills import NAMES
from sheets.mouseguard.forms.fields import radios

OBSTACLES = range(1, 11)
USUAL_OBSTACLE = 2
VERSUS = "versus"

_UNTRAINED = {
    Untrained.LUCK: _("Beginner’s Luck"),
    Untrained.NATURE: _("Nature"),
    Untrained.BARE: _("One die"),
}
_TRAIT_USES = {
    TraitUse.HELP: _("For me: +1D"),
    TraitUse.IMPEDE: _("Against me: −1D, for 1 check"),
    TraitUse.HURT: _("For my opponent: +2D, for 2 checks"),
}


class EffortForm(forms.Form):
    """Its fields are named after those of an `Effort`, whose defaults stand for blanks."""

    untrained = radios(
        _UNTRAINED.items(),
        label=_("Without the skill, use"),
        coerce=Untrained,
        initial=Untrained.LUCK,
        required=False,
    )
    against_nature = forms.BooleanField(
        label=_("It is not escaping, climbing, hiding or foraging, so Nature is taxed"),
        required=False,
    )
    gear = forms.BooleanField(label=_("Gear"), required=False)
    hometown = forms.BooleanField(label=_("In my hometown"), required=False)
    wise = radios(label=_("Wise"), initial="", required=False)
    trait = radios(label=_("Trait"), initial="", required=False)
    trait_use = radios(
        _TRAIT_USES.items(),
        label=_("The trait works"),
        coerce=TraitUse,
        initial=TraitUse.HELP,
        required=False,
    )
    persona = radios(label=_("Persona to spend"), coerce=int, initial=0, required=False)
    fate = forms.BooleanField(label=_("Spend Fate if a 6 comes up"), required=False)
    other = forms.TypedChoiceField(
        label=_("Other dice"),
        choices=[(dice, f"{dice:+}D" if dice else _("None")) for dice in range(5, -6, -1)],
        coerce=int,
        initial=0,
        required=False,
    )

    def __init__(self, *args: Any, guard: Guard, tested: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = {**self.initial, "tested": tested, "against_nature": guard.lacks(tested)}
        none = {"": _("None")}
        set_choices(self, "wise", none | {wise.name: wise.name for wise in guard.wises})
        set_choices(self, "trait", none | {trait.name: trait.name for trait in guard.traits})
        set_choices(self, "persona", {n: n for n in range(min(guard.persona, MOST_EXTRA) + 1)})

    @property
    def declared(self) -> dict[str, Any]:
        """As much as is valid so far, so that the pool can be shown at any time."""
        if not self.is_bound:
            return {}
        self.is_valid()
        return {name: value for name, value in self.cleaned_data.items() if value}

    @property
    def effort(self) -> Effort:
        declared = {"tested": self.initial["tested"]} | self.declared
        if other := declared.get("other"):
            declared["extra"] = (Part("Other", other),)
        known = declared.keys() & {each.name for each in fields(Effort)}
        return Effort(**{name: declared[name] for name in known})


class TrialForm(EffortForm):
    obstacle = radios(
        [*((ob, ob) for ob in OBSTACLES), (VERSUS, _("Versus"))],
        label=_("Obstacle"),
        initial=USUAL_OBSTACLE,
    )
    opposing = CountField(label=_("The opponent’s dice"), most=MOST_DICE, initial=4, required=False)
    helpers = forms.MultipleChoiceField(
        label=_("Help"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, *args: Any, mates: Mapping[str, str], **kwargs: Any) -> None:
        """`mates` holds the names of the rest of the patrol, by key."""
        super().__init__(*args, **kwargs)
        self.mates = mates
        set_choices(self, "helpers", mates)

    @property
    def is_versus(self) -> bool:
        return bool(self["obstacle"].value() == VERSUS)

    @property
    def effort(self) -> Effort:
        effort = super().effort
        names = (name for key, name in self.mates.items() if key in effort.helpers)
        return replace(effort, helpers=tuple(names))

    def clean_opposing(self) -> int | None:
        opposing: int | None = self.cleaned_data["opposing"]
        if opposing is None and self.is_versus:
            raise forms.ValidationError(_("Say how many dice the opponent rolls."))
        return opposing


class RecoveryForm(EffortForm):
    tested = radios(label=_("Test"))

    def __init__(self, *args: Any, guard: Guard, condition: Condition, **kwargs: Any) -> None:
        best = testing.likeliest_cure(guard, condition)
        super().__init__(*args, guard=guard, tested=best, **kwargs)
        set_choices(self, "tested", {key: NAMES[key] for key in CURES[condition]})


class ChanceForm(forms.Form):
    chance = forms.ChoiceField(
        error_messages={"invalid_choice": _("That cannot change the last test now.")}
    )

    def __init__(self, *args: Any, guard: Guard, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offers = {":".join(each): each for each in chances.offers(guard)}
        set_choices(self, "chance", dict.fromkeys(self.offers, ""))


class SixesForm(forms.Form):
    sixes = radios(
        [(Sixes.DOUBLE, _("Two successes")), (Sixes.OPEN, _("One, and Fate adds a die"))],
        label=_("A 6 scores"),
        coerce=Sixes,
    )
