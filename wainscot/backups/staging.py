"""Hidden folders for unfinished copies, and clearing up after a killed command.

The caller holds `locks.maintenance`, so no other command of this data folder's is using one.
"""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings

from wainscot.folder import BACKUPS, UNFINISHED_FILE, ownership

_PARTIAL = ".partial-"


@contextmanager
def staging_folder(within: Path) -> Iterator[Path]:
    """A temporary folder inside `within`, so that a finished copy needs only a rename."""
    _clear(within)
    # A full disk must not stop a backup to another one.
    with suppress(OSError):
        _note({*_noted(), within.resolve()})
    path = within / _name()
    path.mkdir(mode=0o700)
    ownership.give([path], like=settings.WAINSCOT_DATA_DIR)
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)
        with suppress(OSError):
            _note(_noted() - {within.resolve()})


def clear_up() -> None:
    """Delete abandoned folders. One out of reach, as on an unplugged drive, stays on the list."""
    data = settings.WAINSCOT_DATA_DIR
    for abandoned in (*data.glob(f"{_PARTIAL}*"), *data.glob(f"{BACKUPS}/{_PARTIAL}*")):
        shutil.rmtree(abandoned, ignore_errors=True)
    with suppress(OSError):
        for within in _noted():
            _clear(within)
        _note({within for within in _noted() if not within.is_dir()})


def _clear(within: Path) -> None:
    """Delete only this Wainscot's folder: others may be backing up to the same place."""
    shutil.rmtree(within / _name(), ignore_errors=True)
    # The first version named them at random.
    for copy in within.glob(f"{_PARTIAL}????????/copy"):
        shutil.rmtree(copy.parent, ignore_errors=True)


def _name() -> str:
    return _PARTIAL + hashlib.sha256(bytes(settings.WAINSCOT_DATA_DIR)).hexdigest()[:12]


def _noted() -> set[Path]:
    """The places that may hold an unfinished copy."""
    note = settings.WAINSCOT_DATA_DIR / UNFINISHED_FILE
    lines = note.read_text("utf-8", "surrogateescape").splitlines() if note.exists() else []
    return set(map(Path, lines))


def _note(folders: set[Path]) -> None:
    note = settings.WAINSCOT_DATA_DIR / UNFINISHED_FILE
    if folders:
        note.write_text("\n".join(map(str, folders)), "utf-8", "surrogateescape")
    else:
        note.unlink(missing_ok=True)
