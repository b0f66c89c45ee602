from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from campaigns.journal.models import GameSession
from tests.campaigns.journal.writing import add_page, do
from tests.exchange.archives.files import exported
from tests.reading import words

LIMITS = "exchange.archives.outgrowing"


@pytest.mark.parametrize(
    ("limit", "warning"),
    [
        ("MOST_UPLOADED", "too large to import in a browser"),
        ("MOST_ON_DISK", "cannot be imported: it has more than 0 MB"),
        ("MOST_PAGES", "cannot be imported: it has more than 0 journal pages"),
        ("MOST_SESSIONS", "cannot be imported: it has more than 0 sessions"),
    ],
)
def test_a_file_that_would_be_refused_comes_after_a_warning(monkeypatch, table, gm, limit, warning):
    do(gm, "delete", add_page(gm, "Debts"))
    GameSession.objects.create(campaign=table.campaign, number=1, after_entry=0)
    path, whole = reverse("export-campaign", args=[table.slug]), exported(gm)
    monkeypatch.setattr(f"{LIMITS}.{limit}", 0)

    page = gm.client.get(path)

    assert warning in words(page)
    assert 'href="?anyway"' in page.text
    assert gm.client.get(f"{path}?anyway").content == whole


def test_the_command_writes_the_file_and_warns(monkeypatch, table, gm, tmp_path):
    whole = exported(gm)
    monkeypatch.setattr("wainscot.serving.housekeeping.migrate", lambda: None)
    monkeypatch.setattr(f"{LIMITS}.MOST_ON_DISK", 0)

    call_command("export", table.slug, tmp_path / "file", stderr=(warned := StringIO()))

    assert "cannot be imported" in warned.getvalue()
    assert (tmp_path / "file").read_bytes() == whole
