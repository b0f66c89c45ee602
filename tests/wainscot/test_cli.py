import pytest

from tests.server import run_wainscot


def test_with_no_arguments_it_lists_the_commands_and_touches_nothing(tmp_path):
    result = run_wainscot(tmp_path / "data")

    assert "wainscot serve" in result.stdout
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("WAINSCOT_URL", "mice.example.org"),
        ("DATABASE_URL", "sqlite:////no/such/folder/mice.sqlite3"),
        ("DATABASE_URL", "postgres://127.0.0.1/mice?no_such_option=1"),
    ],
)
def test_a_bad_setting_is_named_without_a_traceback(tmp_path, setting, value):
    result = run_wainscot(tmp_path, "serve", "--port", "0", **{setting: value})

    assert result.returncode == 1
    assert setting in result.stderr
    assert "Traceback" not in result.stderr
