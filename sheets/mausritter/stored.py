"""A party as the database holds it: plain rows, which are cheap to fetch and to compare."""

from collections import defaultdict
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import QuerySet

from campaigns.live.snapshot import snapshot
from campaigns.prepared import Prepared, Row, Rows
from campaigns.state import SEATS, CampaignState
from sheets.mausritter.models import Card, Carrier, Construction, Mouse
from sheets.models import Character, Portrait
from sheets.namesakes import marks


def _carriers(campaign: Any, *columns: str) -> QuerySet[Any]:
    # With OR in place of the union, a database reads every campaign's carriers.
    ways = ("character__campaign", "bank_of__campaign", "stash_of")
    found = [Carrier.objects.filter(**{way: campaign}) for way in ways]
    first, *others = [each.values(*columns) if columns else each for each in found]
    return first.union(*others, all=True)


def cards_of(campaign: Any) -> QuerySet[Card]:
    return Card.objects.filter(carrier__in=_carriers(campaign, "pk"))


CHARACTERS = Prepared(lambda campaign: Character.objects.filter(campaign=campaign).order_by("pk"))
MICE = Prepared(lambda campaign: Mouse.objects.filter(character__campaign=campaign))
PORTRAITS = Prepared(
    lambda campaign: Portrait.objects.filter(character__campaign=campaign).defer("image")
)
CONSTRUCTIONS = Prepared(
    lambda campaign: Construction.objects.filter(character__campaign=campaign).order_by("pk")
)
CARRIERS = Prepared(lambda campaign: _carriers(campaign))
CARDS = Prepared(cards_of)


class StoredHolder(NamedTuple):
    carrier: Row
    cards: Rows


class StoredMember(NamedTuple):
    character: Row
    owner: Row
    mouse: Row
    portrait: Row | None
    carried: StoredHolder
    banked: StoredHolder | None
    constructions: Rows
    mark: str

    @property
    def carrier_ids(self) -> list[int]:
        return [held.carrier.id for held in (self.carried, self.banked) if held]


class StoredParty(NamedTuple):
    # By their leaders' ids. A leader and its followers show on one another's sheets.
    households: dict[int, list[StoredMember]]
    stash: StoredHolder


@snapshot()
def stored_party(state: CampaignState) -> StoredParty:
    def grouped(query: Prepared[Any], column: str) -> defaultdict[int, list[Row]]:
        groups = defaultdict(list)
        for row in sorted(state.rows(query, state.campaign.pk), key=attrgetter("id")):
            groups[getattr(row, column)].append(row)
        return groups

    def keyed(query: Prepared[Any], column: str) -> dict[int, Row]:
        return {getattr(row, column): row for row in state.rows(query, state.campaign.pk)}

    cards, sites = grouped(CARDS, "carrier_id"), grouped(CONSTRUCTIONS, "character_id")
    holders = {
        (row.character_id, row.bank_of_id): StoredHolder(row, tuple(cards[row.id]))
        for row in state.rows(CARRIERS, state.campaign.pk)
    }
    seats = keyed(SEATS, "id")
    mice, portraits = keyed(MICE, "character_id"), keyed(PORTRAITS, "character_id")
    households = defaultdict(list)
    characters = keyed(CHARACTERS, "id")
    marked = marks(characters.values(), {pk: seat.name for pk, seat in seats.items()})
    for pk, character in characters.items():
        households[character.leader_id or pk].append(
            StoredMember(
                character,
                seats[character.owner_id],
                mice[pk],
                portraits.get(pk),
                holders[pk, None],
                holders.get((None, pk)),
                tuple(sites[pk]),
                marked.get(pk, ""),
            )
        )
    return StoredParty(dict(households), holders[None, None])
