"""The folder of backups: their names, and which are kept."""

import shutil
from datetime import UTC, date, datetime
from enum import StrEnum
from itertools import count
from pathlib import Path

from django.conf import settings
from django.utils import timezone

# Work in progress. Nothing that is whole has such a name.
PARTIAL = ".partial-"
ENDING = ".sqlite3"


class Kind(StrEnum):
    MANUAL = "manual"
    DAILY = "daily"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"


# By number and not by age, so that a long break from play costs no backups.
KEPT = {Kind.DAILY: 14, Kind.BEFORE_UPGRADE: 5}


def folder() -> Path:
    path: Path = settings.WAINSCOT_DATA_DIR / "backups"
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def new_path(kind: Kind, within: Path, ending: str = ENDING) -> Path:
    stem = f"{kind}-{timezone.now():%Y-%m-%d-%H%M%S}"
    paths = (within / f"{stem}{f'_{n}' if n else ''}{ending}" for n in count())
    return next(path for path in paths if not path.exists())


def automatic(kind: Kind, day: date | None = None) -> list[Path]:
    """Oldest first. Only names of our own making count, so a renamed backup is left alone."""
    stem = f"{kind}-{day or '####-##-##'}-######".replace("#", "[0-9]")
    return sorted([*folder().glob(stem + ENDING), *folder().glob(f"{stem}_[0-9]{ENDING}")])


def prune(kind: Kind, *, newest: Path) -> None:
    """`newest` is named because a clock that has been put back would sort it first."""
    older = [path for path in reversed(automatic(kind)) if path != newest]
    for path in older[KEPT[kind] - 1 :]:
        path.unlink()
    for abandoned in folder().glob(f"{PARTIAL}*"):
        shutil.rmtree(abandoned, ignore_errors=True)


def everything() -> list[tuple[datetime, Path]]:
    """Every backup and when it was made, oldest first."""
    paths = [*folder().glob("[!.]*"), *folder().glob(f"[!.]*/*{ENDING}")]
    files = (path for path in paths if path.is_file())
    return sorted((datetime.fromtimestamp(path.stat().st_mtime, UTC), path) for path in files)
