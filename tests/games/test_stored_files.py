"""What an earlier Wainscot stored must always open. A file in `version-1/` is never rewritten."""

import json

import pytest

from campaigns import registry
from sheets.files.characters import read_character
from sheets.files.records import envelope
from sheets.games import character_files
from tests.support.cast import Person
from tests.support.files.campaigns import RELEASED, every_page, exported, holds, upload


@pytest.mark.parametrize("game", registry.games)
def test_its_first_campaign_file_loses_nothing(db, game):
    assert game in RELEASED, f"Export its demo to tests/support/files/version-1/{game}.json"
    stored = json.loads(RELEASED[game].read_bytes())
    upload(gm := Person(), stored)
    assert holds(json.loads(exported(gm)), stored)
    assert stored["characters"][0]["name"] in every_page(gm)


@pytest.mark.parametrize("game", sorted(RELEASED.keys() - {"mausritter"}))
def test_a_sheet_reads_the_same_with_its_numbers_as_text(game):
    def read(**parsing):
        character = json.loads(RELEASED[game].read_bytes(), **parsing)["characters"][0]
        file = envelope("character", game) | {"character": character}
        return read_character(json.dumps(file), character_files()).as_written()

    assert read(parse_int=str) == read()
