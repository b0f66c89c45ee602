"""From a stored mouse to its record."""

from collections.abc import Iterable
from typing import Any

from campaigns.live.regions import Audience
from sheets.files.pictures import picture_of
from sheets.mausritter.files.cards import Holdings
from sheets.mausritter.files.schema import (
    PLAIN_COLUMNS,
    ConstructionRecord,
    FollowerRecord,
    LooksRecord,
    MouseRecord,
)
from sheets.mausritter.holders import Member
from sheets.models import Status


def describe(
    member: Member, audience: Audience = Audience.GM, followers: Iterable[Member] | None = None
) -> MouseRecord:
    """All that this audience may see. Name the `followers` to include deleted ones."""
    bank, for_gm = member.bank, audience is Audience.GM
    return MouseRecord(
        **_creature(member, audience),
        status=Status(member.character.status),
        bank=Holdings.of(bank.inventory, for_gm=for_gm) if bank else Holdings(),
        constructions=[
            ConstructionRecord.model_validate(row, from_attributes=True)
            for row in member.constructions
        ],
        followers=[
            FollowerRecord(**_creature(follower, audience))
            for follower in (member.followers if followers is None else followers)
        ],
    )


def _creature(member: Member, audience: Audience) -> dict[str, Any]:
    character, row, mouse = member.character, member.row, member.mouse
    return {name: getattr(row, name) for name in PLAIN_COLUMNS} | {
        "name": character.name,
        "looks": {name: getattr(row, name) for name in LooksRecord.model_fields},
        "scores": {stat: vars(score) for stat, score in mouse.scores.items()},
        "needs": vars(mouse.needs),
        "carried": Holdings.of(member.inventory, for_gm=audience is Audience.GM),
        "notes": character.notes,
        "private_notes": character.private_notes if audience.controls else "",
        "portrait": picture_of(character),
        "deleted_at": character.deleted_at,
    }
