"""The live parts of Mausritter's pages."""

from typing import Any

from campaigns.live.regions import Audience, Region, Scene
from campaigns.models import Seat
from sheets.mausritter.party import Party
from sheets.models import Status


class Sheet(Region):
    name = "sheet"
    template = "mausritter/sheet/sheet.html"

    def audience(self, scene: Scene, seat: Seat, subject: str) -> Audience | None:
        member = scene.once(Party).members.get(subject)
        return member.character.audience(seat) if member else None

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        party = scene.once(Party)
        member = party.members[subject]
        controls = audience is not Audience.PLAYER
        return {
            "member": member,
            "character": member.character,
            "mouse": member.mouse,
            "stash": party.stash,
            "controls": controls,
            "may_change": controls and not scene.campaign.archived,
            "private_notes": member.character.private_notes if controls else None,
        }


class PartyView(Region):
    name = "party"
    template = "mausritter/party/party.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        party = scene.once(Party)
        return {
            "active": party.mice(Status.ACTIVE),
            "elsewhere": party.mice(Status.HOME, Status.RETIRED),
            "memorial": party.memorial,
            "stash": party.stash,
            "may_change": audience is Audience.GM and not scene.campaign.archived,
        }
