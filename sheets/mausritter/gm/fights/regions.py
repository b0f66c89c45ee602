"""The live parts of a fight: its page, the bestiary, and the banners on other pages."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from campaigns.live.cache import Shown, cached_html
from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.state import CampaignState
from rules.mausritter.fights import boons, morale
from rules.mausritter.fights.blows import ready_weapons
from sheets.mausritter.gm.base import SecretRegion
from sheets.mausritter.gm.fights import models
from sheets.mausritter.gm.fights.battle import battle_in
from sheets.mausritter.gm.fights.bestiary import bestiary_of
from sheets.mausritter.gm.fights.order import Ally, order_of, sightings
from sheets.mausritter.models import Mouse
from sheets.mausritter.party import party_in
from sheets.mausritter.sheet import Sheet
from sheets.models import Character

_FIGHT = (models.Fight, models.Foe, models.Fighter)
# Whose turn it is depends on who else can act.
_FIGHTERS = (*_FIGHT, Character, Mouse)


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
            "shaken": [foe for foe in foes if for_gm and morale.must_roll(foe)],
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

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return _FIGHT


class FightBar(Sheet):
    """One mouse's part in the fight, with its attacks for whoever may change its sheet."""

    name = "fightbar"
    template = "mausritter/fights/regions/bar.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        battle = battle_in(state)
        member, fighting = self.member(state, subject), party_in(state).creatures()
        if battle is None or member not in fighting:
            return {"round": None}
        ally = Ally(member, battle.fighter(member))
        band = "before" if ally.fighter.first else "after"
        may_change = audience.controls and not state.campaign.archived
        return {
            "round": battle.fight.round,
            "ally": ally,
            "is_due": ally.waiting and order_of(battle, fighting).due == band,
            "foes": sightings(battle),
            "may_change": may_change,
            "weapons": ready_weapons(member.inventory) if may_change and ally.able else [],
            "offers": boons.offers(member.inventory, ally.fighter) if may_change else {},
        }

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [*_FIGHTERS, self.member(state, subject).thing]

    def draw(self, state: CampaignState, audience: Audience, subject: str) -> str:
        """Cached again by its weapons, so a move that leaves them alone loads no fight."""
        member = self.member(state, subject)

        def shows() -> Iterable[Shown]:
            battle = battle_in(state)
            # A sword's boon is offered for any of its cards.
            has_boon = battle and battle.fighter(member).boons
            return [*_FIGHTERS, member.thing] if has_boon else _FIGHTERS

        key = (self.name, subject, audience, *ready_weapons(member.inventory))
        draw = partial(super().draw, state, audience, subject)
        return cached_html(state.campaign, key, draw, shows).decode()


class Bestiary(SecretRegion):
    name = "bestiary"
    template = "mausritter/fights/regions/bestiary.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"bestiary": state.once(bestiary_of)}
