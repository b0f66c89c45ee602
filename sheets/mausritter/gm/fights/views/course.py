"""The course of a fight: its page, its start, its Rounds and its end."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from campaigns.door import Action
from campaigns.models import Seat
from rules.dice import RandomDice
from rules.mausritter import wear
from rules.mausritter.fights import assaults, boons, morale
from rules.mausritter.fights.foes import Fate, Shock
from rules.mausritter.fights.mustering import muster
from rules.outcomes import Event
from sheets.mausritter.forms import rolled
from sheets.mausritter.gm.base import WorldAction, WorldPage
from sheets.mausritter.gm.fights.battle import battle_in
from sheets.mausritter.gm.fights.bestiary import bestiary_of
from sheets.mausritter.gm.fights.forms.mustering import MusterForm
from sheets.mausritter.gm.fights.opening import start_fight
from sheets.mausritter.gm.fights.views.base import FightAction
from sheets.mausritter.party import Party
from sheets.mausritter.store import save_inventory

# A page can watch only so many regions. Any more fight from their sheets.
MOST_BARS = 8


class FightPage(WorldPage):
    template = "mausritter/fights/page.html"
    tab = "mausritter:fight"

    def context(self, seat: Seat) -> dict[str, object]:
        fighting = [] if seat.is_gm else Party(seat.campaign).creatures()
        own = [each.character for each in fighting if each.character.owner_id == seat.pk]
        return {"own": own[:MOST_BARS]}


@dataclass(frozen=True)
class FoesJoined(Event):
    kind = "foes_joined"
    reveals = True

    foes: list[str]


class Muster(WorldAction):
    """Starts a fight, or adds to the one that is on."""

    template = "mausritter/fights/dialogs/muster.html"
    form_class = MusterForm

    def form_options(self) -> dict[str, Any]:
        query = self.request.GET
        initial = {"creature": query.get("creature", "rat"), "number": query.get("number")}
        return {"bestiary": self.state.once(bestiary_of), "initial": initial}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"is_on": battle_in(self.state) is not None}

    def perform(self, action: Action, form: MusterForm) -> str | None:
        data, battle = form.cleaned_data, battle_in(self.state)
        number = data["number"]
        if number is not None:
            number = max(rolled(action, number, _("How many"), secret=True), 1)
        foes = muster(
            form.bestiary[data["creature"]],
            RandomDice(),
            number=number,
            variant=form.variant,
            roll_variant=form.rolls_variant,
            beside=[foe.name for foe in battle.foes.values()] if battle else [],
        )
        if data["outmatched"]:
            foes = [morale.shaken(foe, Shock.OUTMATCHED) for foe in foes]
        if battle:
            battle.add(action, foes)
            action.log(FoesJoined(foes=[foe.name for foe in foes]))
        else:
            start_fight(action, foes, self.party.creatures(), data["surprise"])
        page = reverse("mausritter:fight", args=[action.campaign.slug])
        return None if HtmxDetails(self.request).current_url_abs_path == page else page


@dataclass(frozen=True)
class RoundBegan(Event):
    kind = "round_began"

    round: int


class NextRound(FightAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        for member in self.party.creatures():
            fighter = self.battle.fighter(member)
            self.save_wounded(
                action, member, assaults.suffer_hold(member.mouse, fighter, action.dice)
            )
        self.battle.begin_round(action)
        action.log(RoundBegan(round=self.battle.fight.round))


@dataclass(frozen=True)
class FinalFate:
    name: str
    fate: Fate


@dataclass(frozen=True)
class StillHeld:
    who: str
    state: str


@dataclass(frozen=True)
class FightEnded(Event):
    kind = "fight_ended"

    rounds: int
    foes: list[FinalFate]
    held: list[StillHeld]


class EndFight(FightAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        foes = [FinalFate(foe.name, foe.fate) for foe in self.battle.foes.values()]
        members = {member: self.battle.fighter(member) for member in self.party.creatures()}
        held = [StillHeld(m.name, f.hold) for m, f in members.items() if f.hold]
        action.log(FightEnded(rounds=self.battle.fight.round, foes=foes, held=held))
        for member, fighter in members.items():
            save_inventory(action, member, boons.claim_all(member.inventory, fighter))
            if used := [card.id for card in wear.used_in_fight(member.inventory)]:
                save_inventory(action, member, wear.roll_usage(member.inventory, used, action.dice))
        self.battle.clear_away(action)
