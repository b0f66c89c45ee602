"""Makes the password that Compose's containers share: python -m wainscot.database.password DIR"""

import sys
from pathlib import Path

from wainscot.environment import stored_secret


def provide(folder: Path) -> None:
    """Write the password twice: for the PostgreSQL image, and in libpq's format for Wainscot."""
    password = stored_secret(folder / "database-password")
    passfile = folder / "pgpass"
    # libpq ignores a file that others can read.
    passfile.touch(mode=0o600)
    entry = f"*:*:*:wainscot:{password}\n"
    if passfile.read_text() != entry:
        passfile.write_text(entry)


if __name__ == "__main__":
    provide(Path(sys.argv[1]))
