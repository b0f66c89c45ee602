"""The `wainscot` command."""

import os
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import Error as DatabaseError

from wainscot import terminal

USAGE = """\
Wainscot: a live character sheet and campaign tracker for Mausritter.

  wainscot serve [--lan] [--port N]   Run the table.
  wainscot links [CAMPAIGN]           List the campaigns, or issue a new GM link for one.
  wainscot demo [--game GAME]         Make a sample campaign to look round.
  wainscot export CAMPAIGN [FILE]     Write a whole campaign to one file.
  wainscot import FILE                Make a new campaign from such a file.
  wainscot backup [FILE]              Copy every campaign to one file, even while serving.
  wainscot restore [FILE]             List the backups, or go back to one.
  wainscot inspect FILE               Print what a character file holds.

Add --help to any for more. Django's own commands work too: see `wainscot help`.
"""


def main() -> None:
    terminal.guard()
    try:
        _dispatch(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, DatabaseError) as error:
        if "--traceback" in sys.argv:
            raise
        # If the output is what failed, Python would try it again on the way out, and complain.
        with suppress(OSError):
            sys.stdout.close()
        sys.exit(f"Wainscot cannot go on. {_explained(error)}")


def _explained(error: OSError | DatabaseError) -> str:
    """The cause in a line. A traceback would not help a host to mend a disk or a database."""
    if isinstance(error, DatabaseError):
        return f"The database failed: {str(error).strip()}"
    reason = error.strerror or error
    return f"{error.filename}: {reason}." if error.filename else f"{reason}."


def _dispatch(arguments: list[str]) -> None:
    if arguments in ([], ["-h"], ["--help"]):
        print(USAGE, end="")
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wainscot.settings")
    if arguments[0] == "runserver":
        os.environ.setdefault("WAINSCOT_DEBUG", "1")
    if arguments[0] == "inspect":
        # Loading the settings makes a data folder, and reading a file should leave none behind.
        with TemporaryDirectory() as folder:
            os.environ.update(WAINSCOT_DATA_DIR=folder, DATABASE_URL="")
            _run(arguments)
    else:
        _run(arguments)


def _run(arguments: list[str]) -> None:
    try:
        # Left to itself, Django would hide a bad setting behind "Unknown command".
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(f"Wainscot cannot start. {error}")
    execute_from_command_line(["wainscot", *arguments])
