"""A region is a part of a page that the server redraws when the campaign changes."""

from enum import StrEnum
from typing import Any, ClassVar

from campaigns.live.scene import Scene
from campaigns.models import Seat


class Audience(StrEnum):
    GM = "gm"
    OWNER = "owner"
    PLAYER = "player"


def gm_may_change(scene: Scene, audience: Audience) -> bool:
    """Whether a region shows the GM's buttons."""
    return audience is Audience.GM and not scene.campaign.archived


class Region:
    """It is drawn once per audience with no request: no CSRF token or local time belongs in it.

    A page names it `name`, or `name:subject` where there are many, like sheets.
    """

    name: ClassVar[str]
    template: ClassVar[str]
    # Each is drawn and kept apart. None lets any through, for `audience` to look up.
    subjects: ClassVar[tuple[str, ...] | None] = ("",)

    def audience(self, scene: Scene, seat: Seat, subject: str) -> Audience | None:
        """None if this seat may not see it."""
        return Audience.GM if seat.is_gm else Audience.PLAYER

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        return {}
