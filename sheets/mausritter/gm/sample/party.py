"""The sample's mice, and what befalls them."""

from typing import NamedTuple

from campaigns.door import Action
from campaigns.joining import Joined
from rules.dice import TypedDice
from rules.mausritter import (
    belongings,
    damage,
    followers,
    homecoming,
    levels,
    moves,
    pips,
    supplies,
)
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.creation import Choices, make_mouse, roll_mouse
from rules.mausritter.looks import Looks
from rules.mausritter.slots import Place
from sheets.mausritter.holders import Member
from sheets.mausritter.party import Party
from sheets.mausritter.recruiting import enlist
from sheets.mausritter.store import save_inventory, save_mouse
from sheets.models import Status


class Part(NamedTuple):
    player: str
    name: str
    weapon: str
    looks: Looks
    # Three dice for each attribute, then HP and pips, which choose the background.
    faces: tuple[int, ...]


CAST = (
    Part(
        "Player 1",
        "Sorrel Thatch",
        "sword",
        Looks("moon", "tan", "patchy", "wise-eyes"),
        (4, 5, 2, 6, 5, 1, 4, 4, 3, 1, 4),
    ),
    Part(
        "Player 2",
        "Burr Thimblewick",
        "spear",
        Looks("storm", "grey", "brindle", "missing-ear"),
        (6, 5, 3, 3, 3, 2, 5, 4, 1, 3, 3),
    ),
    Part(
        "Player 3",
        "Quill Oakapple",
        "sling",
        Looks("acorn", "white", "solid", "elegant-clothes"),
        (3, 4, 2, 5, 4, 4, 6, 6, 1, 5, 2),
    ),
    Part(
        "Player 4",
        "Fennel Ashpan",
        "dagger",
        Looks("wheel", "black", "solid", "round-face"),
        (6, 6, 2, 5, 5, 1, 4, 5, 2, 2, 3),
    ),
)
SORREL, BURR, QUILL, FENNEL = (part.name for part in CAST)
FIRST_HAUL = 4162


def _mouse(action: Action, name: str) -> Member:
    return next(each for each in Party(action.campaign).mice(Status.ACTIVE) if each.name == name)


def arrive(action: Action, part: Part) -> None:
    rolls = roll_mouse(TypedDice(part.faces, then=action.dice))
    recruit, events = make_mouse(rolls, Choices(part.name, part.weapon))
    action.log(Joined(who=part.player), *events)
    enlist(action, recruit, background=rolls.background.name, looks=part.looks)


def come_home_rich(action: Action) -> None:
    party = Party(action.campaign)
    hauls = [homecoming.Haul(FIRST_HAUL)]
    cut = homecoming.split(hauls, shares=0, mice=len(CAST), banked=True)
    action.log(*homecoming.announce(cut, hauls, 0))
    for member in party.mice(Status.ACTIVE):
        save_mouse(action, member, homecoming.take_cut(member.mouse, cut))
        if bank := member.bank:
            save_inventory(action, bank, pips.add_pips(bank.inventory, cut.pips_each))
    save_inventory(action, party.stash, pips.add_pips(party.stash.inventory, cut.left_over))


def level_up(action: Action, name: str) -> None:
    member = _mouse(action, name)
    save_mouse(action, member, levels.level_up(member.mouse, action.dice))


def fit_out(action: Action, name: str) -> None:
    member = _mouse(action, name)
    save_inventory(action, member, belongings.gain(member.inventory, CATALOGUE["light-armour"]))
    armour = member.inventory.items[-1]
    save_inventory(action, member, moves.move(member.inventory, armour.id, Place.OFF_PAW))


def stock_the_stash(action: Action) -> None:
    stash = Party(action.campaign).stash
    for key in ("rations", "oil"):
        save_inventory(action, stash, belongings.gain(stash.inventory, CATALOGUE[key]))


def agree_a_wage(action: Action) -> None:
    leader = _mouse(action, FENNEL)
    save_inventory(action, leader, pips.set_pips(leader.inventory, 60))
    for follower in leader.followers:
        save_mouse(action, follower, followers.set_wage(follower.mouse, 1))
        (poorer, paid), events = followers.pay(leader.inventory, follower.mouse, 7)
        save_inventory(action, leader, (poorer, events))
        save_mouse(action, follower, (paid, []))


def light_up(action: Action) -> None:
    for name, key in ((BURR, "lantern"), (SORREL, "torches")):
        member = _mouse(action, name)
        light = next(card for card in member.inventory.cards if card.face.key == key)
        save_inventory(action, member, supplies.set_lit(member.inventory, light.id, True))


def spring_a_trap(action: Action) -> None:
    burr, quill = _mouse(action, BURR), _mouse(action, QUILL)
    save_mouse(action, burr, damage.take_damage(burr.mouse, 2, action.dice, attack=False))
    save_inventory(action, quill, belongings.gain(quill.inventory, CATALOGUE["frightened"]))
