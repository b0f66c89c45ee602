"""What a game supplies for its characters and files, besides what `registry.Game` has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from campaigns import registry
from campaigns.door import Action
from campaigns.models import Campaign
from sheets.files.archives.sections import Section
from sheets.files.characters.reading import CharacterFiles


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
