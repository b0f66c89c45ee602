import pytest

from benchmarks.hosting.database import url_of
from benchmarks.hosting.site import throwaway_site


def test_nothing_of_the_callers_own_wainscot_is_used(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "postgres://localhost/precious")
    monkeypatch.setenv("WAINSCOT_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("WAINSCOT_DEBUG", "1")

    with throwaway_site("") as site:
        assert site.environment["DATABASE_URL"] == ""
        assert site.environment["WAINSCOT_DATA_DIR"] == str(site.folder) != str(tmp_path)
        assert "WAINSCOT_DEBUG" not in site.environment

    assert not site.folder.exists()


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("postgres://me@db:1", "postgres://me@db:1/scratch"),
        ("postgresql:///precious", "postgres:///scratch"),
        ("postgres://db?dbname=precious&sslmode=require", "postgres://db/scratch?sslmode=require"),
    ],
)
def test_the_database_that_a_url_names_is_never_the_one_used(given, used):
    assert url_of("scratch", given) == used
