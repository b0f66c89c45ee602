"""Giving what root makes in a data folder to the folder's owner, whose server must open it."""

import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from wainscot.folder import (
    BACKUPS,
    CLOCK_FILE,
    DATABASE_FILE,
    KEY_FILE,
    ON_POSTGRESQL_FILE,
    SET_ASIDE_FILE,
    UNFINISHED_FILE,
)

# The folder may hold other things, which are not ours to give away.
_OURS = (
    *(f"{DATABASE_FILE}*", f"{KEY_FILE}*", "prepare.lock", "serve.lock", "address", "static"),
    *(BACKUPS, CLOCK_FILE, ON_POSTGRESQL_FILE, SET_ASIDE_FILE, UNFINISHED_FILE),
)


def hand_back(folder: Path) -> None:
    give((path for pattern in _OURS for path in folder.glob(pattern)), like=folder)


def give(paths: Iterable[Path], *, like: Path) -> None:
    """Give these paths and their contents to the owner of the folder `like`, or of its database."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return
    models = (
        path.stat() for path in (like, like / DATABASE_FILE, like / KEY_FILE) if path.exists()
    )
    if not (owner := next((model for model in models if model.st_uid), None)):
        return
    for path in paths:
        _give(path, None, owner)
        # By descriptor, so that no link leads out of the folder.
        if path.is_dir():
            for _, folders, names, within in os.fwalk(path):
                for name in (*folders, *names):
                    _give(Path(name), within, owner)


def _give(path: Path, within: int | None, owner: os.stat_result) -> None:
    with suppress(OSError):
        found = os.stat(path, dir_fd=within, follow_symlinks=False)
        # A file with a second hard link may belong outside the folder.
        if found.st_uid == 0 and (stat.S_ISDIR(found.st_mode) or found.st_nlink == 1):
            os.chown(path, owner.st_uid, owner.st_gid, dir_fd=within, follow_symlinks=False)
