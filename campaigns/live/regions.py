"""A region is a part of a page that the server redraws when the campaign changes."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, ClassVar

from django.core.exceptions import PermissionDenied
from django.template.loader import render_to_string

from campaigns.live.cache import ANYTHING, Shown
from campaigns.models import Seat
from campaigns.state import CampaignState


class Audience(StrEnum):
    GM = "gm"
    OWNER = "owner"
    PLAYER = "player"

    @property
    def controls(self) -> bool:
        """Whether it may change the thing, and see what is private about it."""
        return self in (Audience.GM, Audience.OWNER)


def audience_of(seat: Seat, *, owns: bool = False) -> Audience:
    """A role that is not named here is shown nothing."""
    if seat.is_gm:
        return Audience.GM
    if seat.is_player:
        return Audience.OWNER if owns else Audience.PLAYER
    raise PermissionDenied


def gm_may_change(state: CampaignState, audience: Audience) -> bool:
    """Whether a region shows the GM's buttons."""
    return audience is Audience.GM and not state.campaign.archived


class Region:
    """It is drawn once per audience with no request: no CSRF token or local time belongs in it.

    A page names it `name`, or `name:subject` where there are many, like sheets.
    """

    name: ClassVar[str]
    template: ClassVar[str]
    # Each is drawn and cached apart. None lets any through, for `audience` to look up.
    subjects: ClassVar[tuple[str, ...] | None] = ("",)

    def audience(self, state: CampaignState, seat: Seat, subject: str) -> Audience | None:
        """None if this seat may not see it."""
        return audience_of(seat)

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {}

    def draw(self, state: CampaignState, audience: Audience, subject: str) -> str:
        context = {"campaign": state.campaign, "for_gm": audience is Audience.GM}
        return render_to_string(self.template, context | self.context(state, audience, subject))

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        """Its HTML is cached until one of these changes. Narrow it where a profile says to."""
        return [ANYTHING]
