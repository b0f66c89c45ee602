"""The sample character files, and ways to read, edit, import and export them."""

import binascii
import json
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

from rules.mausritter.packing import taken
from rules.mausritter.settling import settle
from rules.mausritter.slots import Place
from sheets.files.characters import read_character
from sheets.games import character_files
from sheets.mausritter.files.tools.yar0d import unwrap

FOLDER = Path(__file__).parent / "samples"
SAMPLES = {
    f"{path.parent.name}/{path.stem}": path
    for path in sorted(FOLDER.glob("*/*"))
    if ".expected" not in path.suffixes
}


def text_of(sample):
    return SAMPLES[sample].read_text(encoding="utf-8")


def json_of(sample):
    return json.loads(unwrap(text_of(sample)))


def uuencoded(parsed):
    data = json.dumps(parsed, ensure_ascii=False, separators=(",", ":")).encode()
    return "".join(binascii.b2a_uu(data[n : n + 45]).decode() for n in range(0, len(data), 45))


def read(given):
    return read_character(
        json.dumps(given) if isinstance(given, dict) else given, character_files()
    )


def in_order(summary):
    return summary | {"cards": sorted(summary["cards"], key=str)}


def expected(sample):
    return in_order(json.loads(SAMPLES[sample].with_suffix(".expected.json").read_bytes()))


def places(holdings):
    return {card.name: card.at for card in holdings.cards}


def card(holdings, name):
    return next(each for each in holdings.cards if each.name == name)


def send(person, given, *slug, **data):
    given = json.dumps(given) if isinstance(given, dict) else given
    upload = SimpleUploadedFile("mouse", given.encode() if isinstance(given, str) else given)
    return person.post("mausritter:import", *slug, file=upload, **data)


def imported(table, person, given, **data):
    return table.member(send(person, given, table.slug, **data)["HX-Redirect"].split("/")[-2])


def exported(person, member):
    return person.open("mausritter:export", member.character.slug).content


def assert_legal(inventory):
    on_board = [each for each in inventory.cards if each.at in inventory.layout.slots]
    assert {each.id for each in on_board} == inventory.board.keys()
    assert len(taken(inventory.board)) == sum(each.shape.size for each in on_board)
    off_board = {inventory.layout.loose} if inventory.is_store else {Place.GRIT, Place.OVERFLOW}
    assert {each.at for each in inventory.cards if each not in on_board} <= off_board
    assert all(each.face.is_condition for each in inventory.at(Place.GRIT))
    assert all(each.marked <= each.face.dots for each in inventory.cards)
    assert settle(inventory, inventory) == (inventory, [])
