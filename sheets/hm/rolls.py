"""Rolling a skill. Spells and contests build on this form and this view."""

from collections.abc import Container
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from django import forms
from django.http import QueryDict
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.registry import Feature
from rules.hm.attempts import (
    DICE_FOR_A_SUCCESS,
    MOST_OTHER_DICE,
    Attempt,
    pool_for,
    possible_trades,
    roll_skill,
    usual_attempts,
)
from rules.hm.bonuses import Bonus
from rules.hm.mouse import Mouse
from rules.hm.pools import MOST_DICE, Pool
from rules.hm.stats import Skill, Stat
from rules.outcomes import Outcome, Refusal
from sheets.documents.fields import one_of
from sheets.hm.base import MouseAction, pills

_OTHER_DICE = range(MOST_OTHER_DICE, -MOST_OTHER_DICE - 1, -1)
_TRADED = range(0, MOST_DICE + 1, DICE_FOR_A_SUCCESS)


class AttemptForm(forms.Form):
    """What is chosen before a roll. Only the skill is required, so that one tap can send it."""

    skill = one_of({skill: skill.label for skill in Skill}, label=_("Skill"), initial=Skill.MELEE)
    other_stat = one_of({None: _("The usual"), **{it: it.label for it in Stat}}, label=_("Stat"))
    specialised = forms.BooleanField(required=False)
    other_dice = one_of(
        {dice: f"{dice:+}d6".replace("-", "−") if dice else _("None") for dice in _OTHER_DICE},
        label=_("Other dice"),
        initial=0,
        required=False,
    )
    traded = one_of(
        {dice: f"{dice}d6" if dice else _("None") for dice in _TRADED},
        label=_("Trade, on a minor task"),
        required=False,
    )

    def __init__(self, *args: Any, mouse: Mouse, preset: QueryDict, **kwargs: Any) -> None:
        """`preset` is the query string of the button that opened the dialog."""
        super().__init__(*args, **kwargs)
        self.mouse = mouse
        self.fields.update(self.mouse_fields())
        for name in self.fields.keys() & preset.keys():
            with suppress(forms.ValidationError):
                self.initial[name] = self.fields[name].clean(preset[name])

    def mouse_fields(self) -> dict[str, forms.Field]:
        """The fields whose choices depend on the mouse."""
        bonuses = forms.TypedMultipleChoiceField(
            label=_("Bonuses, +1d6 each"),
            choices=[(bonus, bonus.label) for bonus in self.claimable_bonuses()],
            coerce=Bonus,
            required=False,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": _("Nothing on the sheet earns that bonus.")},
        )
        label = _("Tap a Drive now, for +1d6 and +1 success")
        return {"bonuses": bonuses, "drive": self.drive_field(label, {None: _("No")})}

    def claimable_bonuses(self) -> tuple[Bonus, ...]:
        return self.mouse.bonuses

    def drive_field(self, label: object, others: dict[int | None, Any]) -> forms.Field:
        unspent = {key: it.topic for key, it in self.mouse.keyed_drives.items() if it.left}
        errors = {
            "invalid_choice": _("That Drive is spent until the next session, or gone."),
            "required": _("Choose a Drive to tap."),
        }
        first = "" if others else next(iter(unspent), None)
        return pills(others | unspent, label=label, initial=first, error_messages=errors)

    def chosen(self, name: str) -> Any:
        """A field's cleaned value, or its initial one if the form is unbound or it is invalid."""
        if self.is_bound:
            self.is_valid()
            if name in self.cleaned_data:
                return self.cleaned_data[name]
        initial = self[name].initial
        return None if initial == "" else initial

    def offer_only(self, name: str, allowed: Container[Any]) -> None:
        """Shows only these choices of a field, and forgets a chosen value that is not one."""
        field: Any = self.fields[name]
        field.widget.choices = [it for it in field.choices if it[0] == "" or it[0] in allowed]
        if self.is_bound and self.chosen(name) not in allowed:
            self.cleaned_data.pop(name, None)

    def narrow_choices(self) -> None:
        """Offers only what the other choices leave possible."""
        self.offer_only("traded", possible_trades(self.mouse, self.attempt()))

    def attempt(self) -> Attempt:
        skill = self.chosen("skill")
        return Attempt(
            skill,
            self.chosen("other_stat"),
            # The tick may be left over from the skill that was chosen before.
            specialised=bool(self.chosen("specialised")) and skill in self.mouse.specialisations,
            bonuses=tuple(self.chosen("bonuses") or ()),
            other_dice=self.chosen("other_dice") or 0,
            drive=self.chosen("drive"),
            traded=self.chosen("traded") or 0,
        )


class AttemptAction(MouseAction):
    """Its dialog shows the dice that the choices so far would roll."""

    def pools(self, form: Any) -> list[tuple[str, Pool]]:
        """Each pool that would be rolled, with the name of whoever rolls it."""
        return [(self.sheet.name, pool_for(self.sheet, form.attempt()))]

    def form_options(self) -> dict[str, Any]:
        return {"mouse": self.sheet, "preset": self.request.GET}

    def context(self, form: Any) -> dict[str, Any]:
        try:
            form.narrow_choices()
            forecast = {"pools": self.pools(form), "refusal": ""}
        except Refusal as refusal:
            forecast = {"pools": [], "refusal": str(refusal)}
        return super().context(form) | forecast


class RollSkill(AttemptAction):
    template = "hm/rolls.html#attempt_dialog"
    form_class = AttemptForm

    def change(self, action: Action, form: AttemptForm) -> Outcome[Mouse]:
        return roll_skill(self.sheet, form.attempt(), self.settings, action.dice)


FEATURE = Feature(
    urls=[path("characters/<slug:slug>/attempt/", RollSkill.as_view(), name="attempt")],
    wording=["hm/rolls.html"],
    template_helpers={
        "hm_rolls": SimpleNamespace(pool_for=pool_for, usual_attempts=usual_attempts)
    },
)
