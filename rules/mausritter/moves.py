"""Moving, swapping and turning cards within one inventory."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial

from rules.mausritter.cards import Card, Face
from rules.mausritter.inventory import Inventory
from rules.mausritter.packing import Board, fit, holds, taken
from rules.mausritter.settling import queue, settle
from rules.mausritter.slots import SMALL, Place, Spot
from rules.outcomes import Event, Outcome, Refusal


@dataclass(frozen=True)
class CardMoved(Event):
    kind = "card_moved"

    who: str
    card: str
    to: Place


def move(inventory: Inventory, card_id: int, to: Place) -> Outcome[Inventory]:
    """Drop a card on a slot or on Grit. Dropping it where it lies does nothing."""
    card = inventory.card(card_id)
    if to is card.at or to in inventory.slots_of(card):
        return inventory, []
    if to is Place.GRIT:
        _check_grit(inventory, card)
        changed = inventory.with_card(replace(card, at=Place.GRIT, turned=False))
    else:
        changed = inventory.with_board(dropped(inventory, card, to))
    after, side_effects = settle(inventory, changed, pinned=card_id)
    moved = CardMoved(who=after.holder, card=card.name, to=after.card(card_id).at)
    return after, [moved, *side_effects]


@dataclass(frozen=True)
class CardTurned(Event):
    kind = "card_turned"

    who: str
    card: str


def turn(inventory: Inventory, card_id: int) -> Outcome[Inventory]:
    """Give a card a quarter turn about one of the slots that it covers."""
    card = inventory.card(card_id)
    if not card.face.can_turn:
        raise Refusal(f"{card.name} is square: turning it changes nothing.")
    covered = inventory.slots_of(card)
    spots = [
        spot
        for spot in inventory.layout.spots(card.face.shape)
        if spot.turned != card.turned and not covered.isdisjoint(spot.slots)
    ]
    if not spots:
        raise Refusal(f"There is no room to turn {card.name} where it lies.")
    full = taken(inventory.board) - covered
    spots.sort(key=lambda spot: (len(spot.slots & full), card.at not in spot.slots))
    changed = inventory.with_board(_swapped(inventory, card, _first_roomy(inventory, card, spots)))
    after, side_effects = settle(inventory, changed, pinned=card_id)
    return after, [CardTurned(who=after.holder, card=card.name), *side_effects]


def landings(inventory: Inventory, card: Card) -> dict[Place, frozenset[Place]]:
    """Each place where the card may be dropped, with the places that it would then cover.

    The card may be one that is about to come from another inventory.
    """
    found = {}
    elsewhere = inventory.layout.slots - inventory.slots_of(card)
    waiting = [] if card.id in inventory.board else inventory.at(Place.OVERFLOW)
    if card.at is not Place.GRIT and all(each.face.shape == SMALL for each in (card, *waiting)):
        # The usual case, answered quickly: a one-slot card can swap with any other.
        bulky = taken({id_: spot for id_, spot in inventory.board.items() if spot.shape != SMALL})
        found = {slot: frozenset({slot}) for slot in elsewhere - bulky}
    for slot in elsewhere - found.keys():
        with suppress(Refusal):
            found[slot] = _landing(inventory, card, slot).slots
    if card.face.is_condition:
        with suppress(Refusal):
            _check_grit(inventory, card)
            found[Place.GRIT] = frozenset({Place.GRIT})
    return found


def landings_in(inventory: Inventory) -> Callable[[Card], dict[Place, frozenset[Place]]]:
    """A cached `landings` for this inventory. Cards that would land alike share one answer."""
    abridged = inventory.abridged
    found = cache(partial(landings, abridged))
    return lambda card: found(card if card.id in abridged.by_id else _stand_in(card))


def _stand_in(card: Card) -> Card:
    """A card reduced to what decides where it lands, so that similar cards compare equal."""
    face = card.face
    damage, armour = min(face.damage, 1), min(face.armour, 1)
    blank = Face("", "", face.kind, shape=face.shape, damage=damage, armour=armour)
    return Card(0, blank, turned=card.turned)


def dropped(inventory: Inventory, card: Card, slot: Place) -> Board:
    """The board once the card covers this slot."""
    return _swapped(inventory, card, _landing(inventory, card, slot))


def _landing(inventory: Inventory, card: Card, slot: Place) -> Spot:
    """Of the ways to cover this slot, the one that the player most likely means."""
    _check_not_in_grit(card)
    if slot is Place.OVERFLOW:
        raise Refusal("The overflow only takes what does not fit. Swap a card out of it instead.")
    if slot not in inventory.layout.slots:
        raise Refusal(f"{inventory.holder} has no such slot.")
    spots = [spot for spot in inventory.layout.spots(card.face.shape) if slot in spot.slots]
    if not spots:
        raise Refusal(f"{card.name} is too big to lie there.")
    if len(spots) > 1:
        full = taken(inventory.board) - inventory.slots_of(card)
        spots.sort(
            key=lambda spot: (
                not card.face.works_on(spot.slots),
                not full.isdisjoint(spot.slots),
                spot.turned != card.turned,
                spot.at is not slot,
            )
        )
    return _first_roomy(inventory, card, spots)


def _first_roomy(inventory: Inventory, card: Card, spots: list[Spot]) -> Spot:
    """The first of these spots that shuts no other card out."""
    homeless = []
    for spot in spots:
        if (other := _shut_out(inventory, card, spot)) is None:
            return spot
        homeless.append(other)
    raise Refusal(f"That would leave no room for {homeless[0].name}.")


def _shut_out(inventory: Inventory, card: Card, spot: Spot) -> Card | None:
    """A card that would end in the overflow only because this one lies on this very spot.

    A card from outside the slots may push out one for which no arrangement would have had room.
    """
    own = inventory.board.get(card.id)
    covered = (it for it in inventory.board.values() if it is not own and it.slots & spot.slots)
    if own and all(other.shape == SMALL for other in covered):
        # One-slot cards go anywhere, and this card frees as many slots as it takes.
        return None
    layout, staying = inventory.layout, _staying(inventory, card, spot)
    laid = [other.shape for other in staying.values()]
    if card.id in inventory.board:
        waiting = _pushed(inventory, card, staying)
    else:
        placed = {card.id, *staying}
        waiting = queue(c for c in inventory.cards if c.id not in placed and c.at is not Place.GRIT)
    too_big = set()
    for other in waiting:
        if (shape := other.face.shape) in too_big:
            continue
        if holds(layout, [*laid, shape], spot.slots):
            laid.append(shape)
        elif holds(layout, [*laid, shape, spot.shape]):
            return other
        else:
            too_big.add(shape)
    return None


def _swapped(inventory: Inventory, card: Card, spot: Spot) -> Board:
    """Lay the card on the spot. What it pushes out takes the slots that it left, if any."""
    staying = _staying(inventory, card, spot)
    board = staying | {card.id: spot}
    if vacated := inventory.slots_of(card):
        for other in _pushed(inventory, card, staying):
            shape = other.face.shape
            roomy = fit(inventory.layout, board, other.id, shape, pinned=card.id, vacated=vacated)
            board = roomy or board
    return board


def _staying(inventory: Inventory, card: Card, spot: Spot) -> Board:
    """The other cards that this spot does not disturb."""
    return {
        id_: other
        for id_, other in inventory.board.items()
        if id_ != card.id and spot.slots.isdisjoint(other.slots)
    }


def _pushed(inventory: Inventory, card: Card, staying: Board) -> list[Card]:
    """The cards that must move: largest first, since one-slot cards go anywhere."""
    ids = [id_ for id_ in inventory.board if id_ != card.id and id_ not in staying]
    return sorted(map(inventory.card, ids), key=lambda other: -other.shape.size)


def _check_not_in_grit(card: Card) -> None:
    if card.at is Place.GRIT:
        raise Refusal(f"{card.name} stays in Grit until it clears.")


def _check_grit(inventory: Inventory, card: Card) -> None:
    _check_not_in_grit(card)
    if not card.face.is_condition:
        raise Refusal("Grit holds conditions, and nothing else.")
    if not inventory.grit:
        raise Refusal(f"{inventory.holder} has no Grit yet: it comes at level 2.")
    if len(inventory.at(Place.GRIT)) >= inventory.grit:
        raise Refusal(f"{inventory.holder} has no Grit to spare.")
