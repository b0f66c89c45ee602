"""What a game supplies for its characters and files, and parts that several games share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns import registry
from campaigns.door import Action
from campaigns.models import Campaign, Seat
from campaigns.registry import Tab, Words
from sheets.files.campaigns.sections import Section
from sheets.files.characters import CharacterFiles


@dataclass(frozen=True)
class SheetGame(registry.Game):
    # What it adds to a campaign's file.
    file_sections: Sequence[Section[Any]]
    character_files: CharacterFiles
    # When a character with no table is brought to one. It is given the campaign that is ending.
    on_bring: Callable[[Action, Campaign], None]


def sheet_game(key: str) -> SheetGame:
    game = registry.games[key]
    assert isinstance(game, SheetGame)
    return game


def character_files() -> list[CharacterFiles]:
    return [sheet_game(key).character_files for key in registry.games]


def own_tab(words: Words, icon: str) -> Tab:
    """The tab that leads to one's own character, for a game to list."""
    return Tab("my-character", words.one, icon, 10, _plays)


def _plays(seat: Seat) -> bool:
    """A player always has the tab, and a GM only at a table where they have a character."""
    if seat.is_player:
        return True
    return not seat.campaign.solo and seat.characters.filter(deleted_at=None).exists()


# For the games whose characters are mice.
MICE = Words(
    one=_("Mouse"),
    everyone=_("All mice"),
    none_yet=_("No mice yet"),
    create=_("Make a mouse"),
    keep=_("Keep this mouse"),
    bring=_("Bring a mouse"),
    import_one=_("Import a mouse"),
    welcome=_("You have a seat. Now you need a mouse."),
)
