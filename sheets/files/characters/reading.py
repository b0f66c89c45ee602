"""Character files, for any game: reading one, exporting, and importing with a preview."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from django.utils.translation import gettext as _

from campaigns import registry
from campaigns.door import Action
from campaigns.live.regions import Audience
from rules.outcomes import Refusal
from sheets.files.json_text import LONGEST_VALUE, MEGABYTE, check_size, parse_json, read_text
from sheets.files.records import Record, is_ours, open_envelope
from sheets.models import Character

MOST_BYTES = LONGEST_VALUE
# Room for a 2 MB portrait in base64, even in a file saved as UTF-16.
MOST_BYTES_OF_A_TOOL = 8 * MEGABYTE
# How text is usually passed along in a chat.
_CODE_FENCE = re.compile(r"```\w*\n(.*)```", re.S)


class WholeCampaign(Refusal):
    """A campaign's file, which has a page of its own."""


class OtherGame(Refusal):
    """A character of a game that Wainscot knows, which has a page of its own."""

    def __init__(self, game: registry.Game) -> None:
        super().__init__(_("This character is for %(game)s.") % {"game": game.name})
        self.game = game


class Arrival(Protocol):
    """A character that has been read from a file and made legal, but not yet stored."""

    # The tool that wrote the file.
    source: str
    adjustments: list[str]
    # Values that made no sense and were taken as blank, by where they lie in the file.
    unread: dict[str, str]

    @property
    def as_follower(self) -> "Arrival | None":
        """The same character as someone's follower, if the file says that it is one."""

    def as_written(self) -> dict[str, Any]:
        """What the file holds, before any adjustment."""

    def keep(self, action: Action, leader: Character | None) -> Character: ...


@dataclass(frozen=True)
class CharacterFiles:
    """What a game supplies to write and read its character files."""

    game: str
    # The page on which a file is chosen, and the macro that shows what was read in it.
    page: str
    preview: str
    describe: Callable[[Character, Audience], Record]
    # Takes what our own file has under "character".
    read_ours: Callable[[Any], Arrival]
    # None if no tool of this game wrote it.
    read_theirs: Callable[[Any], Arrival | None] = lambda parsed: None
    # The JSON inside text that some tool has encoded. Other text comes back as it is.
    unwrap: Callable[[str], str] = lambda text: text


def read_character(data: bytes | str, games: Sequence[CharacterFiles]) -> Arrival:
    """The format is recognised by content alone."""
    text = read_text(data, most_bytes=MOST_BYTES)
    if len(data) <= MOST_BYTES_OF_A_TOOL:
        text = _unwrapped(text, games)
    parsed = parse_json(text)
    if is_ours(parsed):
        game = _game_of(parsed)
        for files in games:
            if files.game == game:
                return files.read_ours(parsed.get("character"))
        if game in registry.games:
            raise OtherGame(registry.games[game])
        raise Refusal(_("This character is for another game."))
    check_size(len(data), MOST_BYTES_OF_A_TOOL)
    for files in games:
        if arrival := files.read_theirs(parsed):
            return arrival
    raise Refusal(_("This is JSON, but not a character from any tool that Wainscot knows."))


def _unwrapped(text: str, games: Sequence[CharacterFiles]) -> str:
    if fenced := _CODE_FENCE.fullmatch(text.strip()):
        text = fenced[1]
    for files in games:
        text = files.unwrap(text)
    return text


def _game_of(parsed: dict[str, Any]) -> str:
    try:
        return open_envelope(parsed, "character").game
    except Refusal as refusal:
        if parsed.get("kind") == "campaign":
            raise WholeCampaign(refusal) from refusal
        raise
