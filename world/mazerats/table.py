"""What lies on the table, and where it meets the party's sheets."""

from collections.abc import Iterable

from campaigns.door import Action
from campaigns.live.scene import Scene
from rules.documents import Format
from rules.mazerats.adventurer import Company
from rules.mazerats.expedition import Expedition, Party
from rules.mazerats.hat import Hat
from rules.outcomes import Event
from sheets.documents.table import OnTheTable
from sheets.mazerats.stored import SHEETS

EXPEDITION = OnTheTable("expedition", Format(Expedition), Expedition())
HAT = OnTheTable("hat", Format(Hat), Hat())


def company_of(scene: Scene) -> Company:
    return {member.key: member.sheet for member in SHEETS.party(scene)}


def party_of(scene: Scene) -> Party:
    return Party(EXPEDITION.whole(scene), company_of(scene))


def players_of(scene: Scene) -> dict[str, str]:
    """The name that goes in The Hat for each adventurer."""
    return {member.key: member.character.owner.name for member in SHEETS.party(scene)}


def keep_company(action: Action, company: Company) -> None:
    for member in SHEETS.party(action.scene):
        if company[member.key] != member.sheet:
            member.keep(action, company[member.key])


def keep_party(action: Action, party: Party, events: Iterable[Event]) -> None:
    keep_company(action, party.company)
    EXPEDITION.keep(action, party.expedition, events)
