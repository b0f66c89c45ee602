"""A campaign's bestiary: the creatures of the SRD, and those that the GM writes."""

from dataclasses import asdict, dataclass, fields, replace
from functools import partial
from typing import Any

from django import forms
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.fields import CountField, NameField
from campaigns.forms import EditingForm
from campaigns.live.regions import Audience
from campaigns.models import Campaign
from campaigns.recently_deleted import check_below_limit
from campaigns.registry import Deletable, Feature
from campaigns.state import CampaignState
from rules.mausritter.cards import DAMAGE_DICE, MOST_ARMOUR
from rules.mausritter.fights.bestiary import BESTIARY, Species
from rules.mausritter.fights.creatures import Attack, Creature, Critical, scores
from rules.mausritter.fights.powers import MOST_SPELLS
from rules.mausritter.scores import ATTRIBUTES, HIGHEST_SCORE, Stat
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.base import GmAction, SecretRegion
from sheets.mausritter.gm.fights import rows
from sheets.mausritter.gm.fights.models import LINE_LENGTH, STATE_LENGTH, OwnCreature

MOST_CREATURES = 100
MOST_ATTACKS = 3
# Leaves room for a number after the name, as in "Rat 12".
SHORT_NAME_LENGTH = 40
BLANK = Creature("", "tracks", scores(6, 10, 10, 10), (Attack("bite", 6),))

_CRITICAL_FIELDS = [field.name for field in fields(Critical)]
_DICE = [(die, f"d{die}") for die in DAMAGE_DICE]
_DRAWINGS = [(BLANK.drawing, _("Tracks")), *((k, s.creature.name) for k, s in BESTIARY.items())]


def bestiary_of(campaign: Campaign) -> dict[str, Species]:
    """The GM's own come last, each keyed by its row's id."""
    own = OwnCreature.objects.filter(campaign=campaign).order_by("name", "pk")
    return BESTIARY | {str(row.pk): Species(rows.read_creature(row)) for row in own}


@dataclass(frozen=True)
class CreatureKept(Event):
    kind = "creature_kept"

    name: str


def save_creature(action: Action, creature: Creature, row: OwnCreature | None = None) -> None:
    if row is None:
        if OwnCreature.objects.filter(campaign=action.campaign).count() >= MOST_CREATURES:
            message = _("The bestiary holds up to %(most)s creatures of your own.")
            raise Refusal(message % {"most": MOST_CREATURES})
        row = OwnCreature(campaign=action.campaign)
    rows.write_creature(row, creature)
    action.save(row)
    action.touch(row.thing)
    action.log(*in_secret(CreatureKept(name=creature.name)))


class Bestiary(SecretRegion):
    name = "bestiary"
    template = "mausritter/gm/fights/bestiary.html#bestiary_panel"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"bestiary": state.once(bestiary_of)}


class CreatureForm(EditingForm):
    """A stat block. Its fields are named as those of `Creature` and `Critical` are."""

    name = NameField(
        label=_("Name"), max_length=SHORT_NAME_LENGTH, help_text=_("Players see this.")
    )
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
        self._plain_fields = [each.name for each in fields(Creature) if each.name in self.fields]
        self.initial.update({name: getattr(creature, name) for name in self._plain_fields})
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
        """Only edited fields are taken, but an attack or the critical effect is taken whole."""
        now, edits = self._creature, self.edits()
        attacks = [self._attack(number) for number in range(MOST_ATTACKS)]
        return replace(
            now,
            scores={stat: edits.get(stat, now.scores[stat]) for stat in Stat},
            attacks=tuple(attack for attack in attacks if attack.name),
            critical=self._critical() if edits.keys() & _CRITICAL_FIELDS else now.critical,
            **{name: edits[name] for name in self._plain_fields if name in edits},
        )

    def _attack(self, number: int) -> Attack:
        names = _attack_fields(number)
        if self.edits().keys() & names:
            return Attack(*(self.cleaned_data[name] for name in names))
        return self._attacks[number]

    def _critical(self) -> Critical | None:
        values = {name: self.cleaned_data[name] for name in _CRITICAL_FIELDS}
        values["die"] = values["die"] or 0
        return Critical(**values) if values["effect"] else None

    def _add_attack(self, number: int, attack: Attack) -> None:
        name, die, wounds = _attack_fields(number)
        label = _("Attack %(number)s") % {"number": number + 1}
        self.fields[name] = NameField(
            label=label, max_length=SHORT_NAME_LENGTH, required=False, initial=attack.name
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


def _attack_fields(number: int) -> tuple[str, str, str]:
    return f"attack_{number}", f"die_{number}", f"wounds_{number}"


class NewCreature(GmAction):
    template = "mausritter/gm/fights/bestiary.html#creature_dialog"
    form_class = CreatureForm

    def form_options(self) -> dict[str, Any]:
        return {"creature": BLANK}

    def perform(self, action: Action, form: CreatureForm) -> None:
        save_creature(action, form.creature())


class OwnCreatureAction(GmAction):
    row: OwnCreature

    def check(self) -> None:
        super().check()
        own = OwnCreature.objects.filter(campaign=self.state.campaign)
        self.row = get_object_or_404(own, pk=self.kwargs["creature"])


class EditCreature(OwnCreatureAction):
    template = "mausritter/gm/fights/bestiary.html#creature_dialog"
    form_class = CreatureForm

    def form_options(self) -> dict[str, Any]:
        return {"creature": rows.read_creature(self.row)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"row": self.row}

    def perform(self, action: Action, form: CreatureForm) -> None:
        save_creature(action, form.creature(), self.row)


@dataclass(frozen=True)
class CreatureDeleted(Event):
    kind = "creature_deleted"

    name: str


class DeleteCreature(OwnCreatureAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.log(*in_secret(CreatureDeleted(name=self.row.name)))
        action.delete(self.row, self.row.thing)
        recently_deleted.save_copy_of_rows(action, "fights.owncreature", self.row.name)


def _fit_creature(action: Action, row: OwnCreature) -> None:
    check_below_limit(OwnCreature.objects.filter(campaign=action.campaign), MOST_CREATURES)


_put_back = partial(recently_deleted.put_rows_back, {OwnCreature: _fit_creature})


_URL = "c/<slug:slug>/bestiary/"

FEATURE = Feature(
    urls=[
        path(f"{_URL}new/", NewCreature.as_view(), name="new-creature"),
        path(f"{_URL}<int:creature>/", EditCreature.as_view(), name="edit-creature"),
        path(f"{_URL}<int:creature>/delete/", DeleteCreature.as_view(), name="delete-creature"),
    ],
    regions=[Bestiary()],
    wording=["mausritter/gm/fights/bestiary.html"],
    deletables={"fights.owncreature": Deletable(_("Creature"), _put_back, typed_in=True)},
)
