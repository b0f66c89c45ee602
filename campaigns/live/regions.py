"""A region is a part of a page that the server redraws when the campaign changes."""

from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from markupsafe import Markup

from campaigns.models import Campaign, Seat

T = TypeVar("T")


class Audience(StrEnum):
    GM = "gm"
    OWNER = "owner"
    PLAYER = "player"


class Scene:
    """A campaign at one moment. Whatever is loaded or drawn for it is shared by all who look."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.drawn: dict[tuple[str, Audience], Markup] = {}
        self._loaded: dict[object, Any] = {}

    def once(self, load: Callable[[Campaign], T]) -> T:
        if load not in self._loaded:
            self._loaded[load] = load(self.campaign)
        loaded: T = self._loaded[load]
        return loaded

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.campaign.seats.filter(removed_at=None).order_by("pk"))


class Region:
    """It is drawn once per audience with no request: no CSRF token or local time belongs in it.

    A page names it `name`, or `name:subject` where there are many, like sheets.
    """

    name: ClassVar[str]
    template: ClassVar[str]

    def audience(self, scene: Scene, seat: Seat, subject: str) -> Audience | None:
        """None if this seat may not see it."""
        return Audience.GM if seat.is_gm else Audience.PLAYER

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        return {}
