from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import AmountField, CountField, NameField
from rules.mausritter.cards import DAMAGE_DICE
from rules.mausritter.fights.bestiary import BESTIARY
from rules.mausritter.fights.creatures import Attack, Creature, Critical, scores
from rules.mausritter.scores import ATTRIBUTES, HIGHEST_SCORE, Stat
from world.mausritter.fights.models import LINE_LENGTH, STATE_LENGTH
from world.mausritter.fights.rows import PLAIN_FIELDS

MOST_ATTACKS = 3
# Short enough to take a number after it.
SHORT_NAME = 40
BLANK = Creature("", "tracks", scores(6, 10, 10, 10), (Attack("bite", 6),))

_DICE = [(die, f"d{die}") for die in DAMAGE_DICE]
_DRAWINGS = [(BLANK.drawing, _("Tracks")), *((k, s.creature.name) for k, s in BESTIARY.items())]


class CreatureForm(forms.Form):
    name = NameField(label=_("Name"), max_length=SHORT_NAME, help_text=_("Players see this."))
    drawing = forms.ChoiceField(label=_("Drawing"), choices=_DRAWINGS)
    armour = CountField(label=_("Armour"), most=9)
    effect = NameField(label=_("What the table is told"), max_length=LINE_LENGTH, required=False)
    state = NameField(label=_("The victim is then"), max_length=STATE_LENGTH, required=False)
    die = forms.TypedChoiceField(
        label=_("Damage to STR"),
        choices=[("", _("None")), *_DICE],
        coerce=int,
        required=False,
        empty_value=None,
    )
    each_round = forms.BooleanField(label=_("Each Round, until freed"), required=False)
    on_itself = forms.BooleanField(label=_("The state is the creature’s own"), required=False)
    warband_scale = forms.BooleanField(label=_("Warband scale"), required=False)
    immune = forms.BooleanField(label=_("Only silver and magic hurt it"), required=False)
    strikes_first = forms.BooleanField(label=_("Goes first unless surprised"), required=False)
    spells = CountField(label=_("Spells"), most=6)
    wants = NameField(label=_("Wants"), max_length=LINE_LENGTH, required=False)
    note = NameField(label=_("Note"), max_length=LINE_LENGTH, required=False)

    def __init__(self, *args: Any, creature: Creature, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.update({name: getattr(creature, name) for name in PLAIN_FIELDS})
        self.initial.update(asdict(creature.critical) if creature.critical else {})
        self.fields["state"].widget.attrs["placeholder"] = _("Pinned")
        for stat, score in creature.scores.items():
            self.fields[stat] = CountField(
                label=stat.name, least=1, most=HIGHEST_SCORE, initial=score
            )
        unused = [Attack("", 6)] * (MOST_ATTACKS - len(creature.attacks))
        for number, attack in enumerate([*creature.attacks, *unused]):
            self._add_attack(number, attack)

    def attack_rows(self) -> list[list[forms.BoundField]]:
        return [[self[name] for name in _attack_fields(number)] for number in range(MOST_ATTACKS)]

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("effect") == "" and (data.get("state") or data.get("die")):
            self.add_error("effect", _("Say what happens, for the log."))
        if data.get("state") == "" and (data["each_round"] or data["on_itself"]):
            self.add_error("state", _("Name the state, such as Pinned."))
        elif data["each_round"] and data["on_itself"]:
            self.add_error("state", _("Damage each Round needs a state that is the victim’s."))

    def creature(self) -> Creature:
        data = self.cleaned_data
        attacks = [Attack(*(data[field.name] for field in row)) for row in self.attack_rows()]
        critical = Critical(
            data["effect"], data["state"], data["die"] or 0, data["each_round"], data["on_itself"]
        )
        return Creature(
            scores={stat: data[stat] for stat in Stat},
            attacks=tuple(attack for attack in attacks if attack.name),
            critical=critical if critical.effect else None,
            **{name: data[name] for name in PLAIN_FIELDS},
        )

    def _add_attack(self, number: int, attack: Attack) -> None:
        name, die, wounds = _attack_fields(number)
        label = _("Attack %(number)s") % {"number": number + 1}
        self.fields[name] = NameField(
            label=label, max_length=SHORT_NAME, required=False, initial=attack.name
        )
        self.fields[die] = forms.TypedChoiceField(
            label=_("Die"), choices=_DICE, coerce=int, initial=attack.die
        )
        self.fields[wounds] = forms.TypedChoiceField(
            label=_("Wounds"),
            choices=[(stat.value, stat.name) for stat in ATTRIBUTES],
            coerce=Stat,
            initial=attack.wounds.value,
        )


class CorrectionForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for stat in Stat:
            self.fields[stat] = AmountField(label=stat.name, show_hidden_initial=True)


def _attack_fields(number: int) -> tuple[str, str, str]:
    return f"attack_{number}", f"die_{number}", f"wounds_{number}"
