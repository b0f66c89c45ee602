"""What an earlier Wainscot stored must always open. A file in `version-1/` is never rewritten."""

import json
from pathlib import Path

import pytest

from campaigns import registry
from exchange.characters.reading import read_character
from exchange.records import envelope
from tests.cast import Person
from tests.exchange.archives.files import VERSION_1, every_page, exported, holds, upload
from wainscot.games import CHARACTER_FILES

# Mausritter's lies with the tests of the format, whose example it is.
FILES = {"mausritter": VERSION_1} | {
    path.stem: path for path in Path(__file__).with_name("version-1").glob("*.json")
}


@pytest.mark.parametrize("game", registry.games)
def test_its_first_campaign_file_loses_nothing(db, game):
    stored = json.loads(FILES[game].read_bytes())
    upload(gm := Person(), stored)
    assert holds(json.loads(exported(gm)), stored)
    assert stored["characters"][0]["name"] in every_page(gm)


@pytest.mark.parametrize("game", sorted(FILES.keys() - {"mausritter"}))
def test_a_sheet_reads_the_same_with_its_numbers_as_text(game):
    def read(**parsing):
        character = json.loads(FILES[game].read_bytes(), **parsing)["characters"][0]
        file = envelope("character", game) | {"character": character}
        return read_character(json.dumps(file), CHARACTER_FILES).as_written()

    assert read(parse_int=str) == read()
