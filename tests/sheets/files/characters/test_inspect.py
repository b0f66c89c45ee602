import json
import os
import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import call_command

from tests.support.files.characters import SAMPLES, expected, in_order, json_of


def test_the_command_needs_no_database_and_leaves_no_data_folder(tmp_path):
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "wainscot.settings",
        "WAINSCOT_DATA_DIR": str(tmp_path / "data"),
        "DATABASE_URL": "nonsense",
    }
    command = [sys.executable, "-m", "wainscot", "inspect", SAMPLES["yar0d/veteran"]]
    printed = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert in_order(json.loads(printed)) == expected("yar0d/veteran")
    assert list(tmp_path.iterdir()) == []


def test_it_reads_our_own_files():
    call_command("inspect", SAMPLES["wainscot/version-1"], stdout=(printed := StringIO()))
    assert in_order(json.loads(printed.getvalue())) == expected("wainscot/version-1")


def test_a_value_that_is_not_understood_is_named(tmp_path):
    (path := tmp_path / "mouse.json").write_text(
        json.dumps(json_of("chippolot/fresh") | {"level": "n/a"})
    )
    call_command("inspect", path, stdout=StringIO(), stderr=(warned := StringIO()))
    assert warned.getvalue() == "Not understood, at level: 'n/a'\n"


def test_a_bad_or_missing_file_fails_with_its_cause(tmp_path):
    path = tmp_path / "mouse.json"
    with pytest.raises(SystemExit, match="cannot be read: No such file"):
        call_command("inspect", path)
    path.write_text('{"name": "Pi')
    with pytest.raises(SystemExit, match="cut off"):
        call_command("inspect", path)


def test_the_cause_is_all_that_is_printed(tmp_path):
    (path := tmp_path / "mouse.json").write_text("")
    command = [sys.executable, "-m", "wainscot", "inspect", path]
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "wainscot.settings"}
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert (ran.returncode, ran.stdout, ran.stderr) == (1, "", "This file is empty.\n")
