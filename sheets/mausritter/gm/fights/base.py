"""Base views for acting on the fight that is on, on one of its foes, or on one of the party."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rules.mausritter.fights.fighters import Fighter
from rules.mausritter.fights.foes import Foe
from rules.outcomes import Refusal
from sheets.mausritter.gm.base import GmAction
from sheets.mausritter.gm.fights.battle import Battle, battle_in
from sheets.mausritter.holders import Member

FIGHT_URL = "c/<slug:slug>/fight/"
FOE_URL = f"{FIGHT_URL}foes/<int:foe>/"
FIGHTER_URL = f"{FIGHT_URL}party/<int:carrier>/"


class FightAction(GmAction):
    battle: Battle

    def check(self) -> None:
        super().check()
        battle = battle_in(self.state)
        if battle is None:
            raise Refusal(_("The fight is over."))
        self.battle = battle


class FoeAction(FightAction):
    foe_id: int
    foe: Foe

    def check(self) -> None:
        super().check()
        self.foe_id = self.kwargs["foe"]
        if self.foe_id not in self.battle.foes:
            raise Refusal(_("That creature is no longer in the fight."))
        self.foe = self.battle.foes[self.foe_id]

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"foe": self.foe, "foe_id": self.foe_id}


class FighterAction(FightAction):
    """Acts on a mouse or a follower. Without `gm_only`, whoever controls its sheet may do so."""

    member: Member
    fighter: Fighter

    def check(self) -> None:
        super().check()
        holder = self.controlled(self.kwargs["carrier"])
        if not isinstance(holder, Member) or holder not in self.party.creatures():
            raise Refusal(_("%(name)s is not in the fight.") % {"name": holder.name})
        self.member, self.fighter = holder, self.battle.fighter(holder)
