import codecs
import json
from io import BytesIO

import pytest

from rules.outcomes import Refusal
from sheets.files.campaigns.parsing import DiskList, parse_sections
from sheets.files.json_text import DEEPEST, MEGABYTE, parse_json, read_text
from sheets.files.records import envelope, open_envelope

TEXT = '{\n  "name": "Zoë ’the Bold’",\n  "xp": -12.5,\n  "up": true, "odd": "\\u00e9"\n}\n'
PARSED = {"name": "Zoë ’the Bold’", "xp": -12.5, "up": True, "odd": "é"}


def whole(data):
    return parse_json(read_text(data, most_bytes=MEGABYTE))


def by_records(data):
    sections = parse_sections(BytesIO(data), any_length=False)
    return {name: [*it] if isinstance(it, DiskList) else it for name, it in sections.items()}


@pytest.fixture(params=[whole, by_records])
def parsed(request):
    return request.param


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + TEXT.replace("\n", "\r\n").encode(),
        *(TEXT.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode() + b"\0\0\0",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(parsed, data):
    assert parsed(data) == PARSED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_stops_anywhere_is_said_to_be_cut_off(parsed, encoding):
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
        (b"SQLite format 3\0\x10\0\xff", "restore a backup"),
        (b"\x7fELF\x02\x01", "not a text file"),
        (b"Dear diary", "not JSON"),
        (b'{"a": 1,\n "b" 2, "c": "and so on"}', "line 2, column 6"),
        (b'{"a": NaN}', "impossible number: NaN"),
        (b'{"a": 1e999}', "impossible number"),
        pytest.param(b'{"a": ' + b"9" * 9000, "impossible number", id="digits"),
        pytest.param(b'{"a": ' + b"[" * 100_000, "more than 40 levels", id="bottomless"),
        (b'{"a": ' * (DEEPEST + 2) + b"1" + b"}" * (DEEPEST + 2), "more than 40 levels"),
        (b'{"a": 1} and more', "line 1, column 10"),
        (b'{"a": [1,\n 2 3, 4, 5, 6, 7, 8]}', "line 2, column 4"),
        ('{\n"name": "Żaneta"}'.encode("cp1250"), "not in UTF-8 at line 2"),
        ('{"name": "Żaneta",\n\n'.encode() + b'"a": "\xe9 "}', "not in UTF-8 at line 3"),
        pytest.param(b'{"a": [' + b"{}," * 300_000 + b"{}]}", "far more than any", id="crowded"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(parsed, data, cause):
    with pytest.raises(Refusal, match=cause):
        parsed(data)


def test_pasted_text_is_read_like_a_file():
    assert whole("\ufeff" + TEXT) == PARSED
    with pytest.raises(Refusal, match="the limit is 1 MB"):
        whole(" " * (MEGABYTE + 1))


def test_marks_inside_text_are_not_counted():
    text = '{[,\\"' * 120_000
    assert whole(json.dumps({"a": text})) == {"a": text}


@pytest.mark.parametrize("piece", [4, 5, 7, 16, 61])
def test_records_read_the_same_wherever_the_pieces_of_the_file_end(monkeypatch, piece):
    monkeypatch.setattr("sheets.files.json_text.MEGABYTE", piece)
    document = {"a": [PARSED, [], 12345678901234567, 'ね"], ', None], "b": PARSED, "c": [], "d": 10}
    data = json.dumps(document, ensure_ascii=False, indent=1).replace("\n", "\r\n").encode()
    assert by_records(data) == document
    with pytest.raises(Refusal, match="line 12, column 5"):
        by_records(data.replace(b"null", b"0 0"))


def test_a_long_list_is_read_when_its_name_ends_a_piece_of_the_file():
    records = [{"secret": True, "seat": 1}] * 160_000
    document = {"padding": "x" * (MEGABYTE - 36), "log": records}
    assert by_records(json.dumps(document).encode()) == document


def test_what_no_database_would_store_is_cleaned_away(parsed):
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
