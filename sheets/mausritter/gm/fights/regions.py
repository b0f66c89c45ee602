"""The live parts of a fight: its page, the bestiary, and the banners on other pages."""

from typing import Any

from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.state import CampaignState
from rules.mausritter.fights import boons, nerve
from rules.mausritter.fights.blows import ready_weapons
from sheets.mausritter.gm.base import SecretRegion
from sheets.mausritter.gm.fights.battle import battle_in
from sheets.mausritter.gm.fights.bestiary import bestiary_of
from sheets.mausritter.gm.fights.order import Ally, order_of, sightings
from sheets.mausritter.party import party_in
from sheets.mausritter.regions import Sheet


class Field(Region):
    name = "fight"
    template = "mausritter/fights/regions/field.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        for_gm = audience is Audience.GM
        may_change = gm_may_change(state, audience)
        battle = battle_in(state)
        if battle is None:
            return {"round": None, "may_change": may_change}
        foes = battle.foes.values()
        return {
            "round": battle.fight.round,
            "may_change": may_change,
            "order": order_of(battle, party_in(state).creatures(), for_gm=for_gm),
            "beaten": not any(foe.is_up for foe in foes),
            "shaken": [foe for foe in foes if for_gm and nerve.must_roll(foe)],
            "reaction": battle.fight.reaction if for_gm else "",
        }


class Tidings(Region):
    name = "fightnews"
    template = "mausritter/fights/regions/tidings.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        battle = battle_in(state)
        return (
            {"round": battle.fight.round, "foes": sightings(battle)} if battle else {"round": None}
        )


class FightBar(Sheet):
    """One mouse's part in the fight, with its attacks for whoever may change its sheet."""

    name = "fightbar"
    template = "mausritter/fights/regions/bar.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        battle = battle_in(state)
        if battle is None or subject not in state.derived(_fighting):
            return {"round": None}
        member = self.member(state, subject)
        ally = Ally(member, battle.fighter(member))
        band = "before" if ally.fighter.first else "after"
        may_change = audience.controls and not state.campaign.archived
        return {
            "round": battle.fight.round,
            "ally": ally,
            "is_due": ally.waiting and state.derived(_band_due) == band,
            "foes": sightings(battle),
            "may_change": may_change,
            "weapons": ready_weapons(member.inventory) if may_change and ally.able else [],
            "offers": boons.offers(member.inventory, ally.fighter) if may_change else {},
        }


# Derived apart, so that one mouse's move does not draw every other mouse's bar again.
def _fighting(state: CampaignState) -> set[str]:
    return {member.character.slug for member in party_in(state).creatures()}


def _band_due(state: CampaignState) -> str:
    battle = battle_in(state)
    return order_of(battle, party_in(state).creatures()).due if battle else ""


class Bestiary(SecretRegion):
    name = "bestiary"
    template = "mausritter/fights/regions/bestiary.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"bestiary": state.once(bestiary_of)}
