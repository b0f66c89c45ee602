"""Rolling a test, recovering, second chances, and the campaign's choice of how a 6 scores."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any, ClassVar, NamedTuple

from django import forms
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.forms import set_choices
from campaigns.registry import Feature
from rules.mouseguard import chances, edits, pools, testing
from rules.mouseguard.conditions import CURES, Condition
from rules.mouseguard.efforts import MOST_EXTRA, Effort, Part, TraitUse, Untrained
from rules.mouseguard.guard import Guard
from rules.mouseguard.patrol import turns
from rules.mouseguard.pools import MOST_DICE
from rules.mouseguard.settings import Sixes
from rules.mouseguard.skills import NAMES
from rules.outcomes import Outcome, Refusal
from sheets.documents.views import TableAction
from sheets.mouseguard.base import GuardAction, radios
from sheets.mouseguard.documents import SETTINGS, SHEETS, TURN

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
    """Its fields are named after an `Effort`'s. A blank one leaves that field's default."""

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
        """The fields that are valid and not blank, so that even an invalid form shows a pool."""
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


class TestForm(EffortForm):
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


class Pool(NamedTuple):
    """What a dialog shows before a roll: the dice, or the reason that they cannot be rolled."""

    effort: Effort
    sixes: Sixes
    parts: tuple[Part, ...] = ()
    objection: str = ""


class _Rolling(GuardAction):
    # Whether it must be paid for in the players' turn.
    takes_a_check: ClassVar[bool] = True

    def check(self) -> None:
        super().check()
        # A test that cannot be paid for still opens its dialog, since ratings are edited there.
        if self.request.method == "POST" and "preview" not in self.request.POST:
            self.check_can_test()

    def check_can_test(self) -> None:
        if self.takes_a_check:
            turns.check_can_test(TURN.whole(self.state), self.member.key, self.sheet)

    @property
    def sixes(self) -> Sixes:
        return SETTINGS.whole(self.state).sixes

    def pool(self, effort: Effort) -> Pool:
        try:
            self.check_can_test()
            return Pool(effort, self.sixes, pools.gather(self.sheet, effort))
        except Refusal as refusal:
            return Pool(effort, self.sixes, objection=str(refusal))


class QuickTest(_Rolling):
    """One tap on the sheet, which sends only the obstacle."""

    form_class = TestForm

    def form_options(self) -> dict[str, Any]:
        party = SHEETS.party(self.state)
        helpers = party if self.member in party else []
        mates = {each.key: each.name for each in helpers if each is not self.member}
        initial = {name: value for name, value in self.request.GET.items() if name == "obstacle"}
        return {"guard": self.sheet, "tested": self.rated, "mates": mates, "initial": initial}

    def change(self, action: Action, form: TestForm) -> Outcome[Guard]:
        roll = testing.versus if form.is_versus else testing.attempt
        against = int(form.cleaned_data["opposing" if form.is_versus else "obstacle"])
        return roll(self.sheet, form.effort, against, self.sixes, action.dice)


class RollTest(QuickTest):
    template = "mouseguard/rolls.html#test_dialog"

    def context(self, form: Any) -> dict[str, Any]:
        return super().context(form) | {"pool": self.pool(form.effort)}


class ChooseSkill(GuardAction):
    """Lists the skills that the mouse lacks, to try one or to give it a rating."""

    template = "mouseguard/rolls.html#skills_dialog"
    http_method_names = ["get"]


class RecoveryForm(EffortForm):
    tested = radios(label=_("Test"))

    def __init__(self, *args: Any, guard: Guard, condition: Condition, **kwargs: Any) -> None:
        best = testing.likeliest_cure(guard, condition)
        super().__init__(*args, guard=guard, tested=best, **kwargs)
        set_choices(self, "tested", {key: NAMES[key] for key in CURES[condition]})


class Recover(_Rolling):
    template = "mouseguard/rolls.html#recover_dialog"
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
        return super().context(form) | {"pool": self.pool(effort), "condition": self.condition}

    def change(self, action: Action, form: RecoveryForm) -> Outcome[Guard]:
        return testing.recover(self.sheet, self.condition, form.effort, self.sixes, action.dice)


class ChanceForm(forms.Form):
    chance = forms.ChoiceField(
        error_messages={"invalid_choice": _("That cannot change the last test now.")}
    )

    def __init__(self, *args: Any, guard: Guard, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offers = {":".join(each): each for each in chances.offers(guard)}
        set_choices(self, "chance", dict.fromkeys(self.offers, ""))


class SecondChance(GuardAction):
    template = "mouseguard/rolls.html#second_chance_dialog"
    form_class = ChanceForm

    def check(self) -> None:
        """The dialog names the test that it shows, in case another has been rolled since."""
        super().check()
        latest = self.sheet.latest and self.sheet.latest.trial.fingerprint
        if latest and self.request.POST.get("following", latest) != latest:
            raise Refusal(_("%(name)s has rolled again meanwhile.") % {"name": self.member.name})

    def form_options(self) -> dict[str, Any]:
        return {"guard": self.sheet}

    def change(self, action: Action, form: ChanceForm) -> Outcome[Guard]:
        return chances.take(self.sheet, form.offers[form.cleaned_data["chance"]], action.dice)


class SixesForm(forms.Form):
    sixes = radios(
        [(Sixes.DOUBLE, _("Two successes")), (Sixes.OPEN, _("One, and Fate adds a die"))],
        label=_("A 6 scores"),
        coerce=Sixes,
    )


class SetSixes(TableAction[Guard]):
    sheets = SHEETS
    template = "mouseguard/rolls.html#sixes_dialog"
    form_class = SixesForm
    gm_only = True

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"sixes": SETTINGS.whole(self.state).sixes}}

    def perform(self, action: Action, form: forms.Form) -> None:
        settings = SETTINGS.whole(self.state)
        SETTINGS.save(action, *edits.set_sixes(settings, form.cleaned_data["sixes"]))


_ON_A_SHEET = [
    path("tests/<slug:key>/", RollTest.as_view(), name="test"),
    path("tests/<slug:key>/quick/", QuickTest.as_view(), name="quick-test"),
    path("skills/", ChooseSkill.as_view(), name="skills"),
    path("recover/<slug:condition>/", Recover.as_view(), name="recover"),
    path("second-chance/", SecondChance.as_view(), name="second-chance"),
]

FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/", include(_ON_A_SHEET)),
        path("c/<slug:slug>/sixes/", SetSixes.as_view(), name="sixes"),
    ],
    wording=["mouseguard/rolls.html"],
    places={"party-more": "mouseguard/rolls.html#sixes_choice"},
)
