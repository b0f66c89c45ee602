"""The three spells that change a sheet."""

from rules.mausritter.casting import HEAL, RESTORE
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Calling, Mouse
from rules.mausritter.scores import Score, Stat
from rules.mausritter.settling import settle
from rules.mausritter.slots import HIRELING
from rules.outcomes import Outcome, Refusal, event

RESTORED = ("exhausted", "frightened")
BEETLE_TURNS_PER_DIE = 6


def check_targets(key: str, power: int, creatures: int) -> None:
    most = {HEAL: 1, RESTORE: power + 1}.get(key, 0)
    if creatures > most:
        raise Refusal(f"At this power the spell reaches {most}, not {creatures}.", about="targets")


def heal(target: Mouse, total: int) -> Outcome[Mouse]:
    target.check_alive()
    strength = target.scores[Stat.STR]
    healed, cleared = _without(target.with_score(Stat.STR, strength.plus(total)), "injured")
    score = [strength.current, healed.scores[Stat.STR].current]
    return healed, [event("healed", who=target.name, score=score), *cleared]


def restore(target: Mouse, condition: str) -> Outcome[Mouse]:
    target.check_alive()
    if condition not in RESTORED:
        raise Refusal("Restore lifts only Exhausted or Frightened.")
    restored, cleared = _without(target, condition)
    return restored, [event("restored", who=target.name), *cleared]


def ghost_beetle(power: int) -> Mouse:
    scores = dict.fromkeys(Stat, Score.full(1))
    slots = Inventory("Ghost beetle", HIRELING, alive=False)
    return Mouse(slots, scores, calling=Calling.PHANTOM, lasts=power * BEETLE_TURNS_PER_DIE)


def _without(target: Mouse, condition: str) -> Outcome[Mouse]:
    """Every copy goes, as it would at a rest."""
    cards = [card for card in target.inventory.cards if card.face.key == condition]
    if not cards:
        return target, []
    inventory, side_effects = settle(target.inventory, target.inventory.without(*cards))
    cleared = event("conditions_cleared", cards=[card.name for card in cards])
    return target.carrying(inventory), [cleared, *side_effects]
