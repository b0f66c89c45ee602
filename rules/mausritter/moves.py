"""Moving, swapping and turning cards within one inventory."""

from contextlib import suppress
from dataclasses import replace

from rules.mausritter.cards import Card
from rules.mausritter.inventory import Inventory
from rules.mausritter.packing import Board, fit, taken
from rules.mausritter.settling import settle
from rules.mausritter.slots import Place, Spot
from rules.outcomes import Outcome, Refusal, event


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
    moved = event("card_moved", who=after.holder, card=card.name, to=after.card(card_id).at)
    return after, [moved, *side_effects]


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
    changed = inventory.with_board(_swapped(inventory, card, spots))
    after, side_effects = settle(inventory, changed, pinned=card_id)
    return after, [event("card_turned", who=after.holder, card=card.name), *side_effects]


def landings(inventory: Inventory, card: Card) -> dict[Place, frozenset[Place]]:
    """Each place where the card may be dropped, with the places that it would then cover.

    The card may be one that is about to come from another inventory.
    """
    found = {}
    for slot in inventory.layout.slots - inventory.slots_of(card):
        with suppress(Refusal):
            found[slot] = dropped(inventory, card, slot)[card.id].slots
    with suppress(Refusal):
        _check_grit(inventory, card)
        found[Place.GRIT] = frozenset({Place.GRIT})
    return found


def dropped(inventory: Inventory, card: Card, slot: Place) -> Board:
    """The board once the card covers this slot, lying in the way the player most likely means."""
    _check_not_in_grit(card)
    if slot is Place.OVERFLOW:
        raise Refusal("The overflow only takes what does not fit. Swap a card out of it instead.")
    if slot not in inventory.layout.slots:
        raise Refusal(f"{inventory.holder} has no such slot.")
    spots = [spot for spot in inventory.layout.spots(card.face.shape) if slot in spot.slots]
    if not spots:
        raise Refusal(f"{card.name} is too big to lie there.")
    full = taken(inventory.board) - inventory.slots_of(card)
    spots.sort(
        key=lambda spot: (
            not card.face.works_on(spot.slots),
            not full.isdisjoint(spot.slots),
            spot.turned != card.turned,
            spot.at is not slot,
        )
    )
    return _swapped(inventory, card, spots)


def _swapped(inventory: Inventory, card: Card, spots: list[Spot]) -> Board:
    """Lay the card on the first of these spots that leaves room for the cards it pushes out."""
    vacated = inventory.slots_of(card)
    others = {id_: spot for id_, spot in inventory.board.items() if id_ != card.id}
    for spot in spots:
        pushed = [id_ for id_, other in others.items() if not spot.slots.isdisjoint(other.slots)]
        board = {id_: other for id_, other in others.items() if id_ not in pushed} | {card.id: spot}
        if not vacated:
            # It came from outside the slots, so what it pushes out may overflow in its stead.
            return board
        for id_ in sorted(pushed, key=lambda id_: -others[id_].shape.size):
            shape = others[id_].shape
            roomy = fit(inventory.layout, board, id_, shape, pinned=card.id, vacated=vacated)
            if roomy is None:
                homeless = inventory.card(id_)
                break
            board = roomy
        else:
            return board
    raise Refusal(f"That would leave no room for {homeless.name}.")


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
