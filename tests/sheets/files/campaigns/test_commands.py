from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.support.cast import Person
from tests.support.files.campaigns import exported
from tests.support.stored import nothing_changes


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("wainscot.serving.housekeeping.migrate", lambda: None)


def run(*arguments):
    call_command(*arguments, stdout=(printed := StringIO()))
    return printed.getvalue()


def test_a_host_moves_a_campaign_and_gets_a_gm_link(gm, sorrel, tmp_path):
    run("export", "the hollow oak")
    (file,) = tmp_path.glob("the-hollow-oak-gm-*.json")
    assert file.read_bytes() == exported(gm)
    link = run("import", file.name).splitlines()[1]
    (heir := Person()).client.post(link)
    assert heir.seat.is_gm
    assert heir.seat.campaign != gm.seat.campaign
    assert exported(heir) == exported(gm)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["export", "Nowhere"], "No campaign is called that"),
        (["export", "The Hollow Oak", "kept.json"], "kept.json is already there"),
        (["export", "The Hollow Oak", "no/such.json"], "cannot be written"),
        (["import", "missing.json"], "missing.json cannot be read"),
        (["import", "kept.json"], "not exported from Wainscot"),
    ],
)
def test_a_failure_is_one_line_and_changes_nothing(table, tmp_path, arguments, message):
    (kept := tmp_path / "kept.json").write_text("{}")
    with nothing_changes(), pytest.raises(CommandError, match=message):
        run(*arguments)
    assert kept.read_text() == "{}"
