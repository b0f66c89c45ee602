import codecs

import pytest

from exchange.files import DEEPEST, MEGABYTE, read_json
from exchange.records import envelope, open_envelope
from rules.outcomes import Refusal

TEXT = '{\n  "name": "Zoë ’the Bold’",\n  "xp": -12.5,\n  "up": true, "odd": "\\u00e9"\n}\n'
PARSED = {"name": "Zoë ’the Bold’", "xp": -12.5, "up": True, "odd": "é"}


def parsed(data):
    return read_json(data, most_bytes=MEGABYTE)


@pytest.mark.parametrize(
    "data",
    [
        "\ufeff" + TEXT,
        codecs.BOM_UTF8 + TEXT.replace("\n", "\r\n").encode(),
        *(TEXT.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode() + b"\0\0\0",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert parsed(data) == PARSED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_stops_anywhere_is_said_to_be_cut_off(encoding):
    data = TEXT.strip().encode(encoding)
    for length in range(4, len(data)):
        with pytest.raises(Refusal, match="cut off"):
            parsed(data[:length])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (b"PK\x03\x04", "zip"),
        (b"%PDF-1.7", "PDF"),
        (b"\x7fELF\x02\x01", "not a text file"),
        (b"Dear diary", "not JSON"),
        (b'{"a": 1,\n "b" 2, "c": "and so on"}', "line 2, column 6"),
        (b'{"a": NaN}', "impossible number: NaN"),
        (b'{"a": 1e999}', "impossible number"),
        pytest.param(b"9" * 9000, "impossible number", id="digits"),
        pytest.param(b"[" * 100_000, "more than 40 levels", id="bottomless"),
        (b"[" * (DEEPEST + 1) + b"]" * (DEEPEST + 1), "more than 40 levels"),
        pytest.param(b" " * (MEGABYTE + 1), "the limit is 1 MB", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        parsed(data)


def test_what_no_database_would_store_is_cleaned_away():
    assert parsed(rb'{"a\u0000": ["b\u0000\ud800", "\ud83d\udc2d"]}') == {"a": ["b\ufffd", "🐭"]}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2, "kind": []}, "newer Wainscot"),
        ({"version": "soon"}, "damaged at version"),
        ({"kind": "campaign"}, "a whole campaign, not one character"),
        ({"format": "other"}, "not exported from Wainscot"),
    ],
)
def test_the_wrong_envelope_is_refused(changes, cause):
    with pytest.raises(Refusal, match=cause):
        open_envelope(envelope("character", "mausritter") | changes, "character")
