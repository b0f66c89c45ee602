"""The course of a fight: its page, its start, its Rounds and its end."""

from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from campaigns.door import Action
from campaigns.models import Seat
from rules.dice import RandomDice
from rules.mausritter import wear
from rules.mausritter.fights import assaults, boons, nerve
from rules.mausritter.fights.foes import Shock
from rules.mausritter.fights.mustering import muster
from rules.outcomes import event
from sheets.mausritter.forms.dice import rolled
from sheets.mausritter.party import Party
from sheets.mausritter.store import keep_inventory
from world.mausritter.base import WorldAction, WorldPage
from world.mausritter.fights.battle import battle_in
from world.mausritter.fights.bestiary import bestiary_of
from world.mausritter.fights.forms.mustering import MusterForm
from world.mausritter.fights.opening import start_fight
from world.mausritter.fights.views.base import FightAction

# A page can watch only so many regions. Any more fight from their sheets.
MOST_BARS = 8


class FightPage(WorldPage):
    template = "mausritter/fights/page.html"
    tab = "mausritter:fight"

    def context(self, seat: Seat) -> dict[str, object]:
        fighting = [] if seat.is_gm else Party(seat.campaign).creatures()
        own = [each.character for each in fighting if each.character.owner_id == seat.pk]
        return {"own": own[:MOST_BARS]}


class Muster(WorldAction):
    """Starts a fight, or adds to the one that is on."""

    template = "mausritter/fights/dialogs/muster.html"
    form_class = MusterForm

    def form_options(self) -> dict[str, Any]:
        query = self.request.GET
        initial = {"creature": query.get("creature", "rat"), "number": query.get("number")}
        return {"bestiary": self.scene.once(bestiary_of), "initial": initial}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"is_on": battle_in(self.scene) is not None}

    def perform(self, action: Action, form: MusterForm) -> str | None:
        data, battle = form.cleaned_data, battle_in(self.scene)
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
            foes = [nerve.shaken(foe, Shock.OUTMATCHED) for foe in foes]
        if battle:
            battle.add(action, foes)
            action.log(event("foes_joined", foes=[foe.name for foe in foes]))
        else:
            start_fight(action, foes, self.party.creatures(), data["surprise"])
        page = reverse("mausritter:fight", args=[action.campaign.slug])
        return None if HtmxDetails(self.request).current_url_abs_path == page else page


class NextRound(FightAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        for member in self.party.creatures():
            fighter = self.battle.fighter(member)
            self.keep_wounded(action, member, assaults.squeeze(member.mouse, fighter, action.dice))
        self.battle.begin_round(action)
        action.log(event("round_began", round=self.battle.fight.round))


class EndFight(FightAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        foes = [{"name": foe.name, "fate": foe.fate} for foe in self.battle.foes.values()]
        members = {member: self.battle.fighter(member) for member in self.party.creatures()}
        held = [{"who": m.name, "state": f.hold} for m, f in members.items() if f.hold]
        action.log(event("fight_ended", rounds=self.battle.fight.round, foes=foes, held=held))
        for member, fighter in members.items():
            keep_inventory(action, member, boons.claim_all(member.inventory, fighter))
            if used := [card.id for card in wear.used_in_fight(member.inventory)]:
                keep_inventory(action, member, wear.roll_usage(member.inventory, used, action.dice))
        self.battle.clear_away(action)
