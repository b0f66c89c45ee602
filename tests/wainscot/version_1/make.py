"""Makes database.sql.gz from `wainscot demo`: .venv/bin/python tests/wainscot/version_1/make.py

That file stands for the databases that people have. Once version 1 is out, never make it again:
if its test fails, a migration is missing or wrong.
"""

import gzip
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

DUMP = Path(__file__).resolve().with_name("database.sql.gz")


def main():
    with TemporaryDirectory() as folder:
        settings = {"WAINSCOT_DATA_DIR": folder, "DATABASE_URL": "", "WAINSCOT_URL": ""}
        printed = subprocess.check_output(
            [sys.executable, "-m", "wainscot", "demo"],
            cwd=DUMP.parents[3],
            env=os.environ | settings,
            text=True,
        )
        gm, player = re.findall(r"/seat/\S+", printed)
        with closing(sqlite3.connect(Path(folder) / "wainscot.sqlite3")) as database:
            lines = [f"-- gm: {gm}", f"-- player: {player}", *database.iterdump()]
    DUMP.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
    print(f"Wrote {DUMP.name}: {DUMP.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
