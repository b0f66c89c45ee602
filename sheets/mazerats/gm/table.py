"""What lies on the table, and where it meets the party's sheets."""

from collections.abc import Collection, Iterable, Mapping
from operator import attrgetter

from campaigns.door import Action
from campaigns.state import CampaignState
from rules.documents import Format
from rules.mazerats import hat
from rules.mazerats.adventurer import Company
from rules.mazerats.expedition import Expedition, Party
from rules.mazerats.hat import Hat, Players
from rules.outcomes import Event
from sheets.documents.parts import Parts
from sheets.documents.table import OnTheTable, seat_key
from sheets.mazerats.stored import SHEETS

EXPEDITION = OnTheTable(
    "expedition",
    Format(Expedition),
    Expedition(),
    parts=Parts({"owns": attrgetter("who")}, {"awake", "weather", "trace", "latest", "traced"}),
)
HAT = OnTheTable("hat", Format(Hat), Hat())


def company_of(state: CampaignState) -> Company:
    return {member.key: member.sheet for member in SHEETS.party(state)}


def expedition_of(state: CampaignState) -> Expedition:
    return EXPEDITION.whole(state).upgraded()


def party_of(state: CampaignState) -> Party:
    return Party(expedition_of(state), company_of(state))


def players_of(state: CampaignState) -> Players:
    """Those whose names go in The Hat."""
    owners = (member.character.owner for member in SHEETS.party(state))
    return {seat_key(owner.pk): owner.name for owner in owners}


def hat_of(state: CampaignState, formerly: Mapping[str, str] = {}) -> Hat:
    """`formerly` gives the name that a player had until just now."""
    owners = (member.character.owner for member in SHEETS.everyone(state).values())
    names = {seat_key(owner.pk): owner.name for owner in owners}
    return HAT.whole(state).upgraded({**names, **formerly})


def on_seat_renamed(action: Action, renamed: Event) -> None:
    """A Hat that still knows players by name learns their seats, before it can mistake them."""
    if HAT.whole(action.state).drawn:
        by_seat = hat_of(action.state, {seat_key(action.seat.pk): renamed.facts["before"]})
        with action.beyond_undo():
            HAT.save(action, by_seat)


def end_session(action: Action, came: Collection[str]) -> None:
    state = action.state
    present = {
        member.key: seat_key(member.character.owner_id)
        for member in SHEETS.party(state)
        if member.key in came
    }
    (drawn_from, company), events = hat.end_session(
        hat_of(state), company_of(state), players_of(state), present, action.dice
    )
    keep_company(action, company)
    HAT.save(action, drawn_from, events)


def keep_company(action: Action, company: Company) -> None:
    for member in SHEETS.party(action.state):
        if company[member.key] != member.sheet:
            member.save(action, company[member.key])


def save_party(action: Action, party: Party, events: Iterable[Event]) -> None:
    keep_company(action, party.company)
    EXPEDITION.save(action, party.expedition, events)
