from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import AmountField, CountField, NameField
from campaigns.forms import EditingForm
from rules.mausritter.cards import DAMAGE_DICE, MOST_ARMOUR
from rules.mausritter.fights.bestiary import BESTIARY
from rules.mausritter.fights.creatures import Attack, Creature, Critical, scores
from rules.mausritter.fights.powers import MOST_SPELLS
from rules.mausritter.scores import ATTRIBUTES, HIGHEST_SCORE, Stat
from sheets.mausritter.gm.fights.models import LINE_LENGTH, STATE_LENGTH
from sheets.mausritter.gm.fights.rows import PLAIN_FIELDS

MOST_ATTACKS = 3
# Short enough to take a number after it.
SHORT_NAME = 40
BLANK = Creature("", "tracks", scores(6, 10, 10, 10), (Attack("bite", 6),))

_CRITICAL = ("effect", "state", "die", "each_round", "on_itself")
_DICE = [(die, f"d{die}") for die in DAMAGE_DICE]
_DRAWINGS = [(BLANK.drawing, _("Tracks")), *((k, s.creature.name) for k, s in BESTIARY.items())]


class CreatureForm(EditingForm):
    name = NameField(label=_("Name"), max_length=SHORT_NAME, help_text=_("Players see this."))
    drawing = forms.ChoiceField(label=_("Drawing"), choices=_DRAWINGS)
    armour = CountField(label=_("Armour"), most=MOST_ARMOUR)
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
    spells = CountField(label=_("Spells"), most=MOST_SPELLS)
    wants = NameField(label=_("Wants"), max_length=LINE_LENGTH, required=False)
    note = NameField(label=_("Note"), max_length=LINE_LENGTH, required=False)

    def __init__(self, *args: Any, creature: Creature, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._creature = creature
        self.initial.update({name: getattr(creature, name) for name in PLAIN_FIELDS})
        if critical := creature.critical:
            self.initial.update(asdict(critical), die=critical.die or None)
        self.fields["state"].widget.attrs["placeholder"] = _("Pinned")
        for stat, score in creature.scores.items():
            self.fields[stat] = CountField(
                label=stat.name, least=1, most=HIGHEST_SCORE, initial=score
            )
        unused = [Attack("", 6)] * (MOST_ATTACKS - len(creature.attacks))
        self._attacks = [*creature.attacks, *unused]
        for number, attack in enumerate(self._attacks):
            self._add_attack(number, attack)
        for field in self.fields.values():
            field.show_hidden_initial = True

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
        """An attack or a critical effect is written whole, since its parts only fit each other."""
        now, edits = self._creature, self.edits()
        attacks = [self._attack(number) for number in range(MOST_ATTACKS)]
        return replace(
            now,
            scores={stat: edits.get(stat, now.scores[stat]) for stat in Stat},
            attacks=tuple(attack for attack in attacks if attack.name),
            critical=self._critical() if edits.keys() & _CRITICAL else now.critical,
            **{name: edits[name] for name in PLAIN_FIELDS if name in edits},
        )

    def _attack(self, number: int) -> Attack:
        names = _attack_fields(number)
        if self.edits().keys() & names:
            return Attack(*(self.cleaned_data[name] for name in names))
        return self._attacks[number]

    def _critical(self) -> Critical | None:
        effect, state, die, each_round, on_itself = (self.cleaned_data[name] for name in _CRITICAL)
        return Critical(effect, state, die or 0, each_round, on_itself) if effect else None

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


class CorrectionForm(EditingForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for stat in Stat:
            self.fields[stat] = AmountField(label=stat.name, show_hidden_initial=True)


def _attack_fields(number: int) -> tuple[str, str, str]:
    return f"attack_{number}", f"die_{number}", f"wounds_{number}"
