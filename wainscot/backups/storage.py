"""The folder of backups: their names, and which are kept."""

import errno
import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from wainscot.backups.checking import MAGIC
from wainscot.folder import BACKUPS

ENDING = ".sqlite3"
_DATED = re.compile(r"\d{4}-\d\d-\d\d-\d{6}")


class Kind(StrEnum):
    MANUAL = "manual"
    DAILY = "daily"
    AFTER_PLAY = "after-play"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"


# How many of each kind are kept. It goes by number and not by age,
# so that a long break from play costs no backups.
KEPT = {Kind.DAILY: 14, Kind.AFTER_PLAY: 10, Kind.BEFORE_UPGRADE: 5}


class Backup(NamedTuple):
    made: datetime
    path: Path


def folder() -> Path:
    path: Path = settings.WAINSCOT_DATA_DIR / BACKUPS
    if path.is_symlink() and not path.exists():
        raise OSError(errno.ENOENT, "The link to the backups leads nowhere", str(path))
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def new_path(kind: Kind, within: Path, ending: str = ENDING) -> Path:
    stem = f"{kind}-{timezone.now():%Y-%m-%d-%H%M%S}"
    paths = (within / f"{stem}{f'_{n}' if n else ''}{ending}" for n in count())
    return next(path for path in paths if not path.exists())


def automatic(*kinds: Kind, day: date | None = None) -> list[Path]:
    """The backups of these kinds, oldest first. One that the host has renamed does not count."""
    when = rf"{day}-\d{{6}}" if day else _DATED.pattern
    ours = re.compile(rf"({'|'.join(kinds)})-{when}(_\d+)?{re.escape(ENDING)}")
    found = [path for path in folder().iterdir() if ours.fullmatch(path.name)]
    return [backup.path for backup in _in_order(found, timezone.now())]


def prune(kind: Kind, *, newest: Path) -> None:
    older = [path for path in reversed(automatic(kind)) if path != newest]
    for path in older[KEPT[kind] - 1 :]:
        path.unlink()


def everything(data_folder: Path) -> list[Backup]:
    """Every backup, oldest first. It takes the folder because the settings call it as they load."""
    backups = data_folder / BACKUPS
    paths = [*backups.glob("[!.]*"), *backups.glob(f"[!.]*/*{ENDING}")]
    return _in_order([path for path in paths if _is_backup(path)], datetime.now(UTC))


def _is_backup(path: Path) -> bool:
    """Whether it is SQLite, under any name. Hosts and syncing programs put other files here too."""
    if not path.is_file():
        return False
    if path.suffix == ENDING:
        return True
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC
    return False


def _in_order(paths: list[Path], now: datetime) -> list[Backup]:
    """Oldest first. One dated in the future is old: it is from before the clock was put back."""
    tomorrow = now + timedelta(days=1)
    backups = (Backup(_made(path), path) for path in paths)
    return sorted(backups, key=lambda it: (it.made < tomorrow, it.made, it.path.stat().st_mtime_ns))


def _made(path: Path) -> datetime:
    """The date in its name, if it has one, since copying a folder gives its files new dates."""
    try:
        (written,) = _DATED.findall(path.name)
        return datetime.strptime(written, "%Y-%m-%d-%H%M%S").replace(tzinfo=UTC)
    except ValueError:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC).replace(microsecond=0)
