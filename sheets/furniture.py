"""The tabs, live regions and wording that characters bring to any table."""

from campaigns.models import Role, Seat
from campaigns.registry import Tab, Words


def own_tab(words: Words, icon: str) -> Tab:
    """The tab that leads to one's own character, for a game to list."""
    return Tab("my-character", words.one, icon, 10, _plays)


def _plays(seat: Seat) -> bool:
    """A player always has the tab, and a GM only at a table where they have a character."""
    if seat.role == Role.PLAYER:
        return True
    return not seat.campaign.solo and seat.characters.filter(deleted_at=None).exists()
