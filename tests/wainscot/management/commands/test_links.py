import io

import pytest
from django.core.management import CommandError, call_command

from tests.support.cast import Person
from tests.support.factories import TableFactory
from tests.support.server import run_wainscot
from wainscot.serving import housekeeping


@pytest.fixture
def links(db, monkeypatch):
    # SQLite cannot migrate inside the test's transaction.
    monkeypatch.setattr(housekeeping, "migrate", lambda: None)

    def run(*arguments):
        call_command("links", *arguments, stdout=(printed := io.StringIO()))
        return printed.getvalue()

    return run


def test_a_new_link_makes_its_opener_the_gm(transactional_db, table, tmp_path):
    printed = run_wainscot(tmp_path, "links", table.slug, "--port", "9000").stdout
    link = printed.split()[-1]
    assert link.startswith("http://localhost:9000/seat/")

    newcomer = Person()
    newcomer.client.post(link)

    assert newcomer.seat == table.gm.seat


def test_a_link_can_be_asked_for_by_name_and_uses_the_public_url(links, table, settings):
    settings.WAINSCOT_URL = "https://mice.example.org"

    assert "https://mice.example.org/seat/" in links("the hollow oak")


def test_a_deleted_campaign_is_listed_last_and_yields_its_name(links):
    assert links() == "No campaigns yet.\n"
    deleted, kept = TableFactory(name="Oak"), TableFactory(name="Oak")
    deleted.gm.post("delete-campaign", deleted.slug)

    assert links().startswith(f"{kept.slug}  Oak\n{deleted.slug}  Oak  (deleted)\n")
    links("Oak")
    assert kept.gm.seat.links.exists()
    assert "/seat/" in links(deleted.slug)


def test_a_name_must_mean_exactly_one_campaign(links):
    with pytest.raises(CommandError, match="No campaign is called that"):
        links("Twin")
    TableFactory(name="Twin")
    TableFactory(name="Twin")
    with pytest.raises(CommandError, match="Several campaigns"):
        links("Twin")
