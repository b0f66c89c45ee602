from threading import BoundedSemaphore

import pytest

from campaigns.limits.heavy_work import heavy_work
from tests.support.files.campaigns import upload
from tests.support.rationing import too_fast
from tests.support.reading import saved
from tests.support.stored import nothing_changes


@pytest.fixture(autouse=True)
def room_for_one(monkeypatch):
    monkeypatch.setattr("campaigns.limits.heavy_work._admitted", BoundedSemaphore(1))


def test_play_goes_on_while_heavy_work_is_refused(table, gm, sorrel):
    with heavy_work():
        with nothing_changes():
            for reply in (
                gm.client.post("/demo/"),
                upload(gm, b"{}"),
                gm.post("mausritter:import", text="{}"),
                gm.post("upload-picture", sorrel.character.slug),
                gm.open("export-campaign", table.slug),
            ):
                assert "busy with other files and demos. Try again in 10 sec" in too_fast(reply)
        saved(gm.post("say", table.slug, text="Still here"))


def test_work_that_fails_gives_up_its_turn(table, gm, fellow, sorrel):
    assert upload(gm, b"{").status_code == 422
    assert fellow.post("upload-picture", sorrel.character.slug).status_code == 403
    assert gm.open("export-campaign", table.slug).status_code == 200
