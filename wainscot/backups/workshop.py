"""Hidden folders for unfinished copies, and clearing up after a killed command.

The caller holds `locks.upkeep`, so no workshop of this data folder's is in use.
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
def workshop(within: Path) -> Iterator[Path]:
    """On the same disk as what it makes, so that a rename finishes the job."""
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
    """A folder that is away, as on an unplugged drive, is left for another time."""
    data = settings.WAINSCOT_DATA_DIR
    for abandoned in (*data.glob(f"{_PARTIAL}*"), *data.glob(f"{BACKUPS}/{_PARTIAL}*")):
        shutil.rmtree(abandoned, ignore_errors=True)
    with suppress(OSError):
        for within in _noted():
            _clear(within)
        _note({within for within in _noted() if not within.is_dir()})


def _clear(within: Path) -> None:
    """Other Wainscots may be backing up to the same folder, so take only ours."""
    shutil.rmtree(within / _name(), ignore_errors=True)
    # The first version named them at random.
    for copy in within.glob(f"{_PARTIAL}????????/copy"):
        shutil.rmtree(copy.parent, ignore_errors=True)


def _name() -> str:
    return _PARTIAL + hashlib.sha256(bytes(settings.WAINSCOT_DATA_DIR)).hexdigest()[:12]


def _noted() -> set[Path]:
    note = settings.WAINSCOT_DATA_DIR / UNFINISHED_FILE
    lines = note.read_text("utf-8", "surrogateescape").splitlines() if note.exists() else []
    return set(map(Path, lines))


def _note(folders: set[Path]) -> None:
    note = settings.WAINSCOT_DATA_DIR / UNFINISHED_FILE
    if folders:
        note.write_text("\n".join(map(str, folders)), "utf-8", "surrogateescape")
    else:
        note.unlink(missing_ok=True)
