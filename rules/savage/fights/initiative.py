"""A card each, every round, and turns from the highest down."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.outcomes import Event, Outcome, Refusal
from rules.savage.fights.deck import LOWEST_SIX, Dealer, face, is_joker
from rules.savage.fights.fight import LAST_ROUND, Fight, Hand
from rules.savage.mouse import Mouse


@dataclass(frozen=True)
class CardsDealt(Event):
    kind = "cards_dealt"

    round: int
    shuffled: bool
    # For each fighter: their name, the card that they kept and any that they passed over.
    cards: list[tuple[str, str, list[str]]]


def deal(fight: Fight, mice: Mapping[str, Mouse], dice: Dice) -> Outcome[Fight]:
    """Starts the next round."""
    following = _next_round(fight)
    dealer = Dealer(following.gone, dice)
    dealt: list[tuple[Hand, str, list[int]]] = []
    for who, mouse in mice.items():
        if not mouse.incapacitated:
            kept, *passed = sorted(_draw_for(mouse, dealer), reverse=True)
            dealt.append((Hand(kept, mouse=who), mouse.name, passed))
    for animal in fight.standing:
        card = dealer.draw(f"{animal.name}: initiative")
        dealt.append((Hand(card, animal=animal.number), animal.name, []))
    if not dealt:
        raise Refusal("There is nobody to deal to.")
    dealt.sort(key=lambda each: -each[0].card)
    shuffled = following.gone != fight.gone
    fight = replace(following, hands=tuple(hand for hand, *_ in dealt), gone=dealer.gone)
    cards = [
        (name, face(hand.card).name, [face(card).name for card in passed])
        for hand, name, passed in dealt
    ]
    return fight, [CardsDealt(round=fight.round, shuffled=shuffled, cards=cards)]


@dataclass(frozen=True)
class CardGiven(Event):
    kind = "card_given"

    who: str
    card: str


def give_card(fight: Fight, mice: Mapping[str, Mouse], hand: Hand, name: str) -> Outcome[Fight]:
    """For a latecomer, or from a real deck. If every turn is over, it starts the next round."""
    if whose_turn(fight, mice) is None:
        fight = _next_round(fight)
    others = [each for each in fight.hands if replace(each, card=hand.card) != hand]
    if any(each.card == hand.card for each in others):
        raise Refusal("Somebody else holds that card.", about="card")
    fight = replace(
        fight,
        hands=tuple(sorted([*others, hand], key=lambda each: -each.card)),
        gone=tuple(sorted({*fight.gone, hand.card})),
    )
    return fight, [CardGiven(who=name, card=face(hand.card).name)]


def has_acted(fight: Fight, hand: Hand) -> bool:
    return fight.acted is not None and hand.card >= fight.acted


def whose_turn(fight: Fight, mice: Mapping[str, Mouse]) -> Hand | None:
    """Whoever has fallen or gone is passed over."""
    waiting = [
        hand
        for hand in fight.hands
        if not has_acted(fight, hand) and _holder_name(fight, mice, hand)
    ]
    return max(waiting, key=lambda hand: hand.card, default=None)


@dataclass(frozen=True)
class TurnPassed(Event):
    kind = "turn_passed"

    to: str


def end_turn(fight: Fight, mice: Mapping[str, Mouse], card: int) -> Outcome[Fight]:
    """The turn is named by its card, so that two taps at once do not skip anybody."""
    hand = whose_turn(fight, mice)
    if hand is None or hand.card != card:
        raise Refusal("That turn is over.")
    fight = replace(fight, acted=card)
    following = whose_turn(fight, mice)
    return fight, [TurnPassed(to=_holder_name(fight, mice, following) if following else "")]


def with_joker(mouse: Mouse, who: str, fight: Fight) -> Mouse:
    """Marks on the sheet whether it holds a Joker, so that its rolls get the bonus."""
    holds = any(hand.mouse == who and is_joker(hand.card) for hand in fight.hands)
    return replace(mouse, joker=holds)


def _next_round(fight: Fight) -> Fight:
    """The next round, undealt. The deck is shuffled after a round in which a Joker came out."""
    gone = () if any(map(is_joker, fight.gone)) else fight.gone
    return replace(fight, round=min(fight.round + 1, LAST_ROUND), hands=(), acted=None, gone=gone)


def _draw_for(mouse: Mouse, dealer: Dealer) -> list[int]:
    purpose = f"{mouse.name}: initiative"
    number = 3 if mouse.has("improved-level-headed") else 1 + mouse.has("level-headed")
    cards = [dealer.draw(purpose) for _ in range(number)]
    while mouse.has("quick") and max(cards) < LOWEST_SIX:
        cards.append(dealer.draw(purpose))
    return cards


def _holder_name(fight: Fight, mice: Mapping[str, Mouse], hand: Hand) -> str:
    """The name of whoever holds this hand, or nothing if they can no longer act."""
    if mouse := mice.get(hand.mouse or ""):
        return "" if mouse.incapacitated else mouse.name
    animal = fight.find(hand.animal)
    return animal.name if animal and not animal.out else ""
