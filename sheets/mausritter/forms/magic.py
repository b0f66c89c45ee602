from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import set_choices
from rules.mausritter import swords
from rules.mausritter.cards import MOST_DOTS
from rules.mausritter.spell_effects import Effect
from sheets.mausritter.forms.common import RecipientsForm
from sheets.mausritter.holders import Member

ROLL = "roll"
_ROLL_IT = (ROLL, _("Roll for it"))
_NOBODY = ("other", _("Someone with no sheet"))


class CastForm(forms.Form):
    """A target is a carrier's id, with the ailment to mend if the spell gives a choice.

    The caster is the first of the `creatures`.
    """

    power = forms.TypedChoiceField(
        label=_("Power"), choices=[(n, n) for n in range(1, MOST_DOTS + 1)], coerce=int, initial=1
    )
    targets = forms.MultipleChoiceField(
        label=_("On"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, *args: Any, effect: Effect, creatures: list[Member], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._creatures = {member.id: member for member in creatures}
        self.takes_targets = effect.takes_targets
        targets = [
            (f"{member.id}:{key}" if key else str(member.id), f"{member.name}: {ailment}")
            for member in creatures
            for key, ailment in effect.ailments(member.mouse).items()
        ]
        set_choices(self, "targets", [*targets, _NOBODY] if targets else [])
        self._must_choose = bool(targets)
        # A spell is soon spent, so nobody is ticked while there is any doubt who is meant.
        if len(targets) == 1 and not effect.ailments(creatures[0].mouse):
            self.initial["targets"] = [targets[0][0]]

    def clean_targets(self) -> list[str]:
        targets: list[str] = self.cleaned_data["targets"]
        if self._must_choose and not targets:
            raise forms.ValidationError(_("Choose whom it is cast on."))
        return list(dict.fromkeys(targets))

    def chosen(self) -> list[tuple[Member, str]]:
        targets = (
            each.partition(":") for each in self.cleaned_data["targets"] if each != _NOBODY[0]
        )
        return [(self._creatures[int(id_)], ailment) for id_, _colon, ailment in targets]


class SwordForm(RecipientsForm):
    weight = forms.ChoiceField(
        label=_("Class"),
        choices=[_ROLL_IT, ("medium", _("Medium")), ("light", _("Light")), ("heavy", _("Heavy"))],
    )
    power = forms.ChoiceField(
        label=_("Power"), choices=[_ROLL_IT, *((k, p.name) for k, p in swords.POWERS.items())]
    )
    curse = forms.ChoiceField(
        label=_("Curse"),
        choices=[_ROLL_IT, ("none", _("None")), *((k, c.effect) for k, c in swords.CURSES.items())],
    )

    def chosen(self) -> dict[str, str]:
        """The parts that are not to be rolled."""
        parts = {name: self.cleaned_data[name] for name in ("weight", "power", "curse")}
        return {
            name: "" if part == "none" else part for name, part in parts.items() if part != ROLL
        }
