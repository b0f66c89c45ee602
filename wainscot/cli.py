"""The `wainscot` command."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

USAGE = """\
Wainscot: a live character sheet and campaign tracker for Mausritter.

  wainscot serve [--lan] [--port N]   Run the table.
  wainscot links [CAMPAIGN]           List the campaigns, or issue a new GM link for one.
  wainscot demo                       Make a sample campaign to look round.
  wainscot export CAMPAIGN [FILE]     Write a whole campaign to one file.
  wainscot import FILE                Make a new campaign from such a file.
  wainscot backup [FILE]              Copy every campaign to one file, even while serving.
  wainscot restore [FILE]             List the backups, or go back to one.

Add --help to any for more. Django's own commands work too: see `wainscot help`.
"""


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"]):
        print(USAGE, end="")
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wainscot.settings")
    if arguments[0] == "runserver":
        os.environ.setdefault("WAINSCOT_DEBUG", "1")
    try:
        # Left to itself, Django would hide a bad setting behind "Unknown command".
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(f"Wainscot cannot start. {error}")
    execute_from_command_line(["wainscot", *arguments])
