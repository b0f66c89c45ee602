"""The three spells that change a sheet."""

from dataclasses import dataclass

from rules.mausritter.belongings import ConditionsCleared
from rules.mausritter.cards import Face
from rules.mausritter.casting import HEAL
from rules.mausritter.damage import tend
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Calling, Mouse
from rules.mausritter.scores import Score, Stat
from rules.mausritter.settling import settle
from rules.mausritter.slots import HIRELING
from rules.outcomes import Event, Outcome, Refusal

BEETLE_TURNS_PER_DIE = 6


class Effect:
    """What a spell does to sheets. Most change none, and the players narrate them."""

    takes_targets = False

    def reach(self, power: int) -> int:
        """How many creatures it can be cast on."""
        return 0

    def check_targets(self, power: int, creatures: int) -> None:
        if creatures > (most := self.reach(power)):
            message = f"At this power the spell reaches {most}, not {creatures}."
            raise Refusal(message, about="targets")

    def ailments(self, creature: Mouse) -> dict[str, str]:
        """What it could mend in this creature, in words, by the key that `mend` takes."""
        return {}

    def mend(self, target: Mouse, ailment: str, total: int) -> Outcome[Mouse]:
        return target, []

    def summon(self, power: int) -> Mouse | None:
        return None


@dataclass(frozen=True)
class Healed(Event):
    kind = "healed"

    who: str
    # STR, before and after.
    score: tuple[int, int]


class Heal(Effect):
    takes_targets = True

    def reach(self, power: int) -> int:
        return 1

    def ailments(self, creature: Mouse) -> dict[str, str]:
        """Heal mends STR and Injured together, so its one ailment has an empty key."""
        strength, injured = creature.scores[Stat.STR], _conditions(creature, "injured")
        hurts = [*injured.values(), *(["down"] if creature.is_dying else [])]
        state = ", ".join([f"STR {strength.current}/{strength.maximum}", *hurts])
        return {"": state} if strength.missing or hurts else {}

    def mend(self, target: Mouse, ailment: str, total: int) -> Outcome[Mouse]:
        target.check_alive()
        strength = target.scores[Stat.STR]
        healed, cleared = _without(target.with_score(Stat.STR, strength.plus(total)), "injured")
        score = (strength.current, healed.scores[Stat.STR].current)
        healed, tended = tend(healed) if healed.is_dying else (healed, [])
        return healed, [Healed(who=target.name, score=score), *cleared, *tended]


@dataclass(frozen=True)
class Restored(Event):
    kind = "restored"

    who: str


class Restore(Effect):
    takes_targets = True
    _lifts = ("exhausted", "frightened")

    def reach(self, power: int) -> int:
        return power + 1

    def ailments(self, creature: Mouse) -> dict[str, str]:
        return _conditions(creature, *self._lifts)

    def mend(self, target: Mouse, ailment: str, total: int) -> Outcome[Mouse]:
        target.check_alive()
        if ailment not in self._lifts:
            raise Refusal("Restore lifts only Exhausted or Frightened.")
        restored, cleared = _without(target, ailment)
        if ailment == "exhausted":
            # Also forget the missed rests that would become Exhausted at the day's end.
            restored = restored.with_needs(missed_rests=0)
        return restored, [Restored(who=target.name), *cleared]


class GhostBeetle(Effect):
    def summon(self, power: int) -> Mouse:
        scores = dict.fromkeys(Stat, Score.full(1))
        slots = Inventory("Ghost beetle", HIRELING, alive=False)
        return Mouse(slots, scores, calling=Calling.PHANTOM, lasts=power * BEETLE_TURNS_PER_DIE)


_EFFECTS = {HEAL: Heal(), "spell-restore": Restore(), "spell-ghost-beetle": GhostBeetle()}


def effect_of(spell: Face) -> Effect:
    return _EFFECTS.get(spell.key, Effect())


def _conditions(creature: Mouse, *keys: str) -> dict[str, str]:
    return {card.face.key: card.name for card in creature.inventory.cards if card.face.key in keys}


def _without(target: Mouse, condition: str) -> Outcome[Mouse]:
    """Clear every copy of the condition, as a rest would."""
    cards = [card for card in target.inventory.cards if card.face.key == condition]
    if not cards:
        return target, []
    inventory, side_effects = settle(target.inventory, target.inventory.without(*cards))
    cleared = ConditionsCleared(cards=[card.name for card in cards])
    return target.carrying(inventory), [cleared, *side_effects]
