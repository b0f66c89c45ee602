"""Turning a newly made mouse or follower into rows, and paying a follower."""

from dataclasses import asdict

from campaigns.door import Action
from campaigns.models import Campaign
from rules.dice import RandomDice
from rules.mausritter import followers
from rules.mausritter.backgrounds import Species
from rules.mausritter.creation import Recruit
from rules.mausritter.looks import Looks, roll_given_name, roll_looks
from rules.mausritter.mouse import Mouse
from sheets import characters
from sheets.mausritter import models, rows
from sheets.mausritter.holders import Member
from sheets.mausritter.store import save_inventories, save_inventory, save_mouse
from sheets.models import Character


def set_table(campaign: Campaign) -> None:
    models.Carrier.objects.create(stash_of=campaign)


def enlist(action: Action, recruit: Recruit, *, background: str, looks: Looks) -> Character:
    leader = characters.create(action, recruit.mouse.name)
    with action.beyond_undo():
        action.save(models.Carrier(bank_of=leader))
        _store(action, leader, recruit.mouse, models.Mouse(background=background, **asdict(looks)))
        for companion, hireling in recruit.followers:
            enlist_follower(action, leader, hireling, companion.name, companion.species)
    return leader


def enlist_follower(
    action: Action, leader: Character, follower: Mouse, role: str, species: Species, name: str = ""
) -> Character:
    # A name and a coat are only suggestions, so they are never asked of real dice.
    whim = RandomDice()
    coat = asdict(roll_looks(whim)) if species is Species.MOUSE else {}
    character = characters.create(action, name or roll_given_name(whim), leader=leader)
    with action.beyond_undo():
        _store(
            action,
            character,
            follower,
            models.Mouse(background=role, species=species.value, **coat),
        )
    return character


def _store(action: Action, character: Character, mouse: Mouse, row: models.Mouse) -> None:
    row.character = character
    rows.write_mouse(row, mouse)
    action.save(row)
    action.save(models.Carrier(character=character))
    save_inventories(action, {Member(character): mouse.inventory})


def pay_wages(action: Action, follower: Member, periods: int, bonus: int = 0) -> None:
    payer = follower.payer
    (poorer, paid), events = followers.pay(payer.inventory, follower.mouse, periods, bonus)
    save_inventory(action, payer, (poorer, events))
    save_mouse(action, follower, (paid, []))
