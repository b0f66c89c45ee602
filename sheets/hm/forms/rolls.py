"""What is chosen before a roll. A skill alone is enough, so that one tap can send it."""

from collections.abc import Container
from contextlib import suppress
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rules.hm.attempts import DICE_FOR_A_SUCCESS, MOST_OTHER_DICE, Attempt, trades
from rules.hm.bonuses import Bonus
from rules.hm.magic import Enchantment, Spell, Working
from rules.hm.mouse import Mouse
from rules.hm.pools import MOST_DICE
from rules.hm.stats import Skill, Stat
from rules.outcomes import Refusal
from sheets.documents.fields import one_of
from sheets.hm import labels
from sheets.hm.forms.choices import pills

_OTHER_DICE = range(MOST_OTHER_DICE, -MOST_OTHER_DICE - 1, -1)
_TRADED = range(0, MOST_DICE + 1, DICE_FOR_A_SUCCESS)


class AttemptForm(forms.Form):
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

    def __init__(self, *args: Any, mouse: Mouse, asked: QueryDict, **kwargs: Any) -> None:
        """`asked` has the choices that the button which opened it has already made."""
        super().__init__(*args, **kwargs)
        self.mouse = mouse
        self.fields.update(self.own_fields())
        for name in self.fields.keys() & asked.keys():
            with suppress(forms.ValidationError):
                self.initial[name] = self.fields[name].clean(asked[name])

    def own_fields(self) -> dict[str, forms.Field]:
        """Those whose choices depend on the mouse."""
        bonuses = forms.TypedMultipleChoiceField(
            label=_("Bonuses, +1d6 each"),
            choices=[(bonus, bonus.label) for bonus in self.claimable()],
            coerce=Bonus,
            required=False,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": _("Nothing on the sheet earns that bonus.")},
        )
        label = _("Tap a Drive now, for +1d6 and +1 success")
        return {"bonuses": bonuses, "drive": self.drive_field(label, {None: _("No")})}

    def claimable(self) -> tuple[Bonus, ...]:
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
        """As it was sent, or else as it was first shown."""
        if self.is_bound:
            self.is_valid()
            if name in self.cleaned_data:
                return self.cleaned_data[name]
        initial = self[name].initial
        return None if initial == "" else initial

    def offer_only(self, name: str, allowed: Container[Any]) -> None:
        """Narrow a field's choices for showing. One that is no longer among them is let go."""
        field: Any = self.fields[name]
        field.widget.choices = [it for it in field.choices if it[0] == "" or it[0] in allowed]
        if self.is_bound and self.chosen(name) not in allowed:
            self.cleaned_data.pop(name, None)

    def narrow(self) -> None:
        """Offer only what the other choices leave possible."""
        self.offer_only("traded", trades(self.mouse, self.attempt()))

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


class SpellForm(AttemptForm):
    working = pills(labels.WORKINGS, label=_("Spell"), initial=Working.SMALL_MAGIC)
    enchantment = pills(labels.ENCHANTMENTS, label=_("Enchantment"), initial=Enchantment.NONE)

    def own_fields(self) -> dict[str, forms.Field]:
        skills = {skill: skill.label for skill in Stat.MAGIC.skills}
        best = max(skills, key=self.mouse.skill)
        return super().own_fields() | {"skill": pills(skills, label=_("Skill"), initial=best)}

    def claimable(self) -> tuple[Bonus, ...]:
        """None of the common bonuses is about magic."""
        return ()

    def spell(self) -> Spell:
        return Spell(self.chosen("working"), self.chosen("enchantment"))


class SeenForm(forms.Form):
    """A button about a roll sends that roll's mark, so a stale page cannot act on a later one."""

    seen = forms.CharField(required=False)

    def check_seen(self, mark: str) -> None:
        if self.cleaned_data["seen"] not in ("", mark):
            raise Refusal(gettext("There has been another roll since. Look again."))


class DriveForm(SeenForm):
    drive = forms.IntegerField()
