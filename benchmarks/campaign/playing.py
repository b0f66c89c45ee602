"""Ordinary play, to lengthen a log: card moves, saves, dice and talk."""

from contextlib import suppress
from functools import partial
from random import Random

from campaigns import chat, door
from campaigns.door import Action
from campaigns.models import Campaign, Seat
from rules.dice import RandomDice
from rules.mausritter import moves, saves
from rules.mausritter.cards import Card
from rules.mausritter.inventory import Inventory
from rules.mausritter.scores import ATTRIBUTES
from rules.mausritter.slots import Place
from rules.outcomes import Outcome, Refusal
from sheets.mausritter.holders import Member
from sheets.mausritter.party import Party
from sheets.mausritter.store import save_inventory
from sheets.models import Status

TALK = ("Is that the cat?", "I hold the lantern up.", "We should go back.", "2d6", "d20 for luck")


def players(campaign: Campaign) -> list[tuple[Seat, Member]]:
    owned = ((mouse.character.owner, mouse) for mouse in Party(campaign).mice(Status.ACTIVE))
    return [(seat, mouse) for seat, mouse in owned if seat and not seat.is_gm]


def any_move(inventory: Inventory, luck: Random) -> tuple[Card, Place, Outcome[Inventory]]:
    """Some item to some slot that it does not cover. In a full pack, that is a swap."""
    while True:
        card = luck.choice(inventory.items)
        slot = luck.choice(sorted(inventory.layout.slots - inventory.slots_of(card)))
        with suppress(Refusal):
            return card, slot, moves.move(inventory, card.id, slot)


def play(campaign: Campaign, entries: int, luck: Random) -> None:
    """Add this many log entries. The mice are loaded once, so nothing else may change them."""

    def move(action: Action, mouse: Member) -> None:
        action.fold = f"moves:{mouse.id}"
        _card, _slot, outcome = any_move(mouse.inventory, luck)
        save_inventory(action, mouse, outcome)

    def save(action: Action, mouse: Member) -> None:
        _passed, events = saves.save(mouse.mouse, luck.choice(ATTRIBUTES), action.dice)
        action.log(*events)

    def talk(action: Action, mouse: Member) -> None:
        chat.say(action, luck.choice(TALK))

    cast = players(campaign)
    for _ in range(entries):
        seat, mouse = luck.choice(cast)
        apply = partial(luck.choice((move, save, talk)), mouse=mouse)
        door.perform(seat, apply, key=f"{luck.getrandbits(128):x}", dice=RandomDice(luck))
