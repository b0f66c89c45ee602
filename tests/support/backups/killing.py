"""Runs a command that is killed at a function: killing.py FUNCTION CALLS_SPARED COMMAND..."""

import os
import signal
import sys
from itertools import count
from pkgutil import resolve_name
from unittest.mock import patch

import django
from django.core.management import execute_from_command_line

if __name__ == "__main__":
    django.setup()
    _, where, spared, *command = sys.argv
    real, calls = resolve_name(where), count()

    def fatal(*arguments):
        if next(calls) >= int(spared):
            os.kill(os.getpid(), signal.SIGKILL)
        return real(*arguments)

    with patch(where, fatal):
        execute_from_command_line(["wainscot", *command])
