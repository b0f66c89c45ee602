"""Telling from a database's migrations whether this version of Wainscot can use it."""

from collections.abc import Collection

from django.db.migrations.loader import MigrationLoader

# Every version of Wainscot has this one.
_FIRST = ("campaigns", "0001_initial")
NOT_OURS = "is not a Wainscot database."


def is_ours(applied: Collection[tuple[str, str]]) -> bool:
    return _FIRST in applied


def incompatibility(applied: Collection[tuple[str, str]]) -> str:
    """Why the database cannot be migrated, worded to follow its name, or "" if it can."""
    ours = MigrationLoader(None).disk_migrations
    squashed = {old for migration in ours.values() for old in migration.replaces}
    unknown = set(applied) - set(ours) - squashed
    if not unknown:
        return ""
    if not is_ours(applied):
        return NOT_OURS
    return (
        f"is from a newer version of Wainscot: this one lacks migration {'.'.join(min(unknown))}. "
        "Upgrade Wainscot, or restore an older backup."
    )
