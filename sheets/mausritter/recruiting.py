"""Turning a newly made mouse into rows."""

from dataclasses import asdict

from campaigns.door import Action
from campaigns.models import Campaign
from rules.dice import RandomDice
from rules.mausritter.backgrounds import Species
from rules.mausritter.creation import Recruit
from rules.mausritter.looks import Looks, roll_given_name, roll_looks
from rules.mausritter.mouse import Mouse
from sheets import characters
from sheets.mausritter import models, rows
from sheets.mausritter.party import Member
from sheets.mausritter.store import save_inventories
from sheets.models import Character


def set_table(campaign: Campaign) -> None:
    models.Carrier.objects.create(stash_of=campaign)


def enlist(action: Action, recruit: Recruit, *, background: str, looks: Looks) -> Character:
    leader = characters.create(action, recruit.mouse.name)
    _store(action, leader, recruit.mouse, models.Mouse(background=background, **asdict(looks)))
    for companion, hireling in recruit.followers:
        # A name and a coat are only suggestions, so they are never asked of real dice.
        whim = RandomDice()
        coat = asdict(roll_looks(whim)) if companion.species is Species.MOUSE else {}
        row = models.Mouse(background=companion.name, species=companion.species.value, **coat)
        with action.beyond_undo():
            follower = characters.create(action, roll_given_name(whim), leader=leader)
        _store(action, follower, hireling, row)
    return leader


def _store(action: Action, character: Character, mouse: Mouse, row: models.Mouse) -> None:
    row.character = character
    rows.write_mouse(row, mouse)
    with action.beyond_undo():
        action.save(row)
        action.save(models.Carrier(character=character))
        save_inventories(action, {Member(character): mouse.inventory})
