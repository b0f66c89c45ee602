"""What lies on the table, and where it meets the party's sheets."""

from collections.abc import Collection, Iterable, Mapping
from operator import attrgetter

from campaigns.door import Action
from campaigns.live.scene import Scene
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


def company_of(scene: Scene) -> Company:
    return {member.key: member.sheet for member in SHEETS.party(scene)}


def expedition_of(scene: Scene) -> Expedition:
    return EXPEDITION.whole(scene).upgraded()


def party_of(scene: Scene) -> Party:
    return Party(expedition_of(scene), company_of(scene))


def players_of(scene: Scene) -> Players:
    """Those whose names go in The Hat."""
    owners = (member.character.owner for member in SHEETS.party(scene))
    return {seat_key(owner.pk): owner.name for owner in owners}


def hat_of(scene: Scene, formerly: Mapping[str, str] = {}) -> Hat:
    """`formerly` gives the name that a player had until just now."""
    owners = (member.character.owner for member in SHEETS.everyone(scene).values())
    names = {seat_key(owner.pk): owner.name for owner in owners}
    return HAT.whole(scene).knowing({**names, **formerly})


def on_seat_renamed(action: Action, renamed: Event) -> None:
    """A Hat that still knows players by name learns their seats, before it can mistake them."""
    if HAT.whole(action.scene).drawn:
        by_seat = hat_of(action.scene, {seat_key(action.seat.pk): renamed.facts["before"]})
        with action.beyond_undo():
            HAT.keep(action, by_seat)


def end_session(action: Action, came: Collection[str]) -> None:
    scene = action.scene
    present = {
        member.key: seat_key(member.character.owner_id)
        for member in SHEETS.party(scene)
        if member.key in came
    }
    (drawn_from, company), events = hat.end_session(
        hat_of(scene), company_of(scene), players_of(scene), present, action.dice
    )
    keep_company(action, company)
    HAT.keep(action, drawn_from, events)


def keep_company(action: Action, company: Company) -> None:
    for member in SHEETS.party(action.scene):
        if company[member.key] != member.sheet:
            member.keep(action, company[member.key])


def keep_party(action: Action, party: Party, events: Iterable[Event]) -> None:
    keep_company(action, party.company)
    EXPEDITION.keep(action, party.expedition, events)
