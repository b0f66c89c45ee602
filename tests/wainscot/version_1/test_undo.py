"""Every later version must undo the log entries of version 1 as it did. See make_undo.py.

Undo data names models and columns, so renaming either needs a migration of the stored entries.
"""

import json
import lzma
import sqlite3
from contextlib import closing
from functools import cache, partial
from pathlib import Path

from tests.support.version_1 import DATABASE, sit_down, upgraded

RECORDING = json.loads(lzma.decompress(Path(__file__).with_name("undo.json.xz").read_bytes()))
UNDOS = RECORDING["undos"]


def test_the_recording_covers_every_model_and_game_of_version_1():
    assert {model for undo in UNDOS for model in undo["models"]} == set(RECORDING["models"])
    games = {"mausritter", "mouseguard", "savage", "mazerats", "hm"}
    assert {undo["game"] for undo in UNDOS} == games


def test_each_entry_is_undone_as_version_1_undid_it(tmp_path):
    with (
        upgraded(tmp_path, RECORDING["database"]) as server,
        closing(sqlite3.connect(tmp_path / DATABASE)) as database,
    ):
        database.row_factory = sqlite3.Row
        seated = cache(partial(sit_down, server))
        for undo in UNDOS:
            party, gm = seated(undo["gm"])
            path = f"{party}log/{undo['entry']}/undo/"

            reply = server.request(path, gm | {"HX-Request": "true"}, form={})

            assert reply.status == 200, (undo["action"], reply.content, server.complaints())
            for table, pk, expected in undo["rows"]:
                found = database.execute(f"SELECT * FROM {table} WHERE id = ?", [pk]).fetchone()
                assert comparable(found, expected) == comparable(expected, expected), undo["action"]


def comparable(row, columns):
    """Only the columns that version 1 had, and with bytes in hex, as they are recorded."""
    if row is None or columns is None:
        return row
    values = {name: row[name].hex() if type(row[name]) is bytes else row[name] for name in columns}
    # Undo gives a deletion a new date, so only whether there is one is compared.
    return values | {"deleted_at": bool(values.get("deleted_at"))}
