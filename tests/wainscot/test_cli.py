import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from django.db import OperationalError

from tests.support.factories import CampaignFactory, SeatFactory
from tests.support.processes import on_linux
from tests.support.server import CHECKOUT, host_environment, run_wainscot
from wainscot import cli


def run_into(output, folder, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "wainscot", *arguments],
        cwd=CHECKOUT,
        env=host_environment(folder),
        stdout=output,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_with_no_arguments_it_lists_the_commands_and_touches_nothing(tmp_path):
    result = run_wainscot(tmp_path / "data")

    assert "wainscot serve" in result.stdout
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("WAINSCOT_WORKERS", "many"),
        ("DATABASE_URL", "sqlite:////no/such/folder/mice.sqlite3"),
        ("DATABASE_URL", "postgres://127.0.0.1/mice?no_such_option=1"),
    ],
)
def test_a_bad_setting_is_named_without_a_traceback(tmp_path, setting, value):
    result = run_wainscot(tmp_path, "serve", "--port", "0", **{setting: value})

    assert result.returncode == 1
    assert setting in result.stderr
    assert "Traceback" not in result.stderr


def test_a_stored_name_cannot_command_the_terminal_or_outgrow_its_encoding(
    transactional_db, tmp_path
):
    SeatFactory(gm=True, campaign=CampaignFactory(name="\x1b]0;Мышка\x07"))

    result = run_wainscot(tmp_path, "links", PYTHONIOENCODING="ascii")

    assert r"\u001b]0;\u041c\u044b\u0448\u043a\u0430\u0007" in result.stdout


@on_linux
def test_a_command_finishes_quietly_when_its_reader_has_left(transactional_db, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)

    with os.fdopen(writer) as pipe:
        result = run_into(pipe, tmp_path, "demo")

    assert (result.returncode, result.stderr) == (0, "")


@on_linux
def test_output_that_does_not_fit_is_an_error_of_one_line(tmp_path):
    with Path("/dev/full").open("w") as full:
        result = run_into(full, tmp_path, "--help")

    assert result.returncode == 1
    assert result.stderr == "Wainscot cannot go on. No space left on device.\n"


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (PermissionError(13, "Permission denied", "prepare.lock"), "prepare.lock: Permission"),
        (OperationalError("disk I/O error"), "The database failed: disk I/O error"),
    ],
)
def test_a_failing_disk_or_database_ends_any_command_with_its_cause(error, words):
    with (
        patch.object(cli, "terminal"),
        patch.object(sys, "stdout"),
        patch.object(cli, "_dispatch", side_effect=error),
        pytest.raises(SystemExit, match=words),
    ):
        cli.main()
