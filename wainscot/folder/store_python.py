"""Keeping the data out of the Microsoft Store's Python, which would delete it when uninstalled.

Windows puts any folder that such a Python makes in %LOCALAPPDATA% inside its package instead, where
no other Python looks. A folder that was there already is left alone.
"""

import sys
from pathlib import Path

from wainscot.folder import KEY_FILE

_PACKAGES = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local"


def lasting_folder(usual: Path, instead: Path) -> Path:
    """The usual folder if it is safe. Otherwise `instead`, to which the data is moved."""
    if instead.is_dir():
        return instead
    usual.mkdir(mode=0o700, parents=True, exist_ok=True)
    in_packages = [path.resolve() for path in usual.parent.glob(f"{_PACKAGES}/{usual.name}")]
    seen = usual.resolve()
    if _has_data(seen):
        found = seen
    else:
        # As after a change to another Python.
        found = max(filter(_has_data, in_packages), key=_last_used, default=seen)
    if found not in in_packages:
        return usual
    try:
        found.rename(instead)
    except OSError:
        # A running server has its files open, so the move waits for the next start.
        return found
    if _has_data(instead):
        print(
            f"Wainscot's data has moved from {found} to {instead}, "
            "where uninstalling Python cannot delete it.",
            file=sys.stderr,
        )
    return instead


def _has_data(folder: Path) -> bool:
    return (folder / KEY_FILE).exists() or any(folder.glob("*.sqlite3"))


def _last_used(folder: Path) -> float:
    return max(path.stat().st_mtime for path in folder.iterdir())
