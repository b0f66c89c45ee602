from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.mausritter import swords
from rules.mausritter.cards import MOST_DOTS, Card
from rules.mausritter.casting import HEAL, RESTORE
from rules.mausritter.scores import Stat
from rules.mausritter.spell_effects import RESTORED
from sheets.mausritter.forms.common import RecipientsForm, set_choices
from sheets.mausritter.holders import Member

ROLL = "roll"
_ROLL_IT = (ROLL, _("Roll for it"))


class CastForm(forms.Form):
    """A target is a carrier's id, with the condition to lift from it if the spell is Restore."""

    power = forms.TypedChoiceField(
        label=_("Power"), choices=[(n, n) for n in range(1, MOST_DOTS + 1)], coerce=int, initial=1
    )
    targets = forms.MultipleChoiceField(
        label=_("On"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, *args: Any, spell: Card, creatures: list[Member], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._creatures = {member.id: member for member in creatures}
        if describe := {HEAL: _healable, RESTORE: _restorable}.get(spell.face.key):
            targets = [choice for member in creatures for choice in describe(member)]
            set_choices(self, "targets", targets)
            self.initial["targets"] = [value for value, _label in targets[:1]]
        self.takes_targets = describe is not None

    def chosen(self) -> list[tuple[Member, str]]:
        targets = (target.partition(":") for target in dict.fromkeys(self.cleaned_data["targets"]))
        return [(self._creatures[int(id_)], condition) for id_, _colon, condition in targets]


def _healable(member: Member) -> list[tuple[str, str]]:
    strength = member.mouse.scores[Stat.STR]
    injured = [card.name for card in member.inventory.cards if card.face.key == "injured"][:1]
    state = ", ".join([f"STR {strength.current}/{strength.maximum}", *injured])
    return [(str(member.id), f"{member.name}: {state}")] if strength.missing or injured else []


def _restorable(member: Member) -> list[tuple[str, str]]:
    names = {c.face.key: c.name for c in member.inventory.cards if c.face.key in RESTORED}
    return [(f"{member.id}:{key}", f"{member.name}: {name}") for key, name in names.items()]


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
