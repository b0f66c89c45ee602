import json

import pytest
from django.db import connection

from campaigns.models import Entry
from sheets import portraits
from sheets.models import Portrait
from tests.support.mausritter.factories import MouseFactory
from tests.support.pictures import opened, plain, upload
from tests.support.queries import queries_afresh
from tests.support.stored import last_entry, nothing_changes


@pytest.fixture
def mouse(table, player):
    return MouseFactory(table=table, player=player, name="Sorrel", follower={})


def address(table, member):
    return table.again(member).character.picture_url


def test_a_picture_shows_wherever_the_drawing_did(table, player, mouse):
    assert "sits for a new portrait" in upload(player, mouse, plain()).text
    pages = [("sheet", mouse.character.slug), ("party", table.slug), ("roster", table.slug)]
    for page in [*pages, ("home",)]:
        assert f'src="{address(table, mouse)}"' in player.open(*page).text, page


def test_a_follower_can_have_one(table, player, mouse):
    (follower,) = mouse.followers
    upload(player, follower, plain())
    assert f'src="{address(table, follower)}"' in player.open("sheet", mouse.character.slug).text


def test_each_picture_has_an_address_of_its_own_that_browsers_keep(table, player, mouse):
    upload(player, mouse, plain("red"))
    first = address(table, mouse)
    reply = table.gm.client.get(first)
    assert (reply["Content-Type"], opened(reply.content).size) == ("image/webp", (256, 256))
    assert reply["Cache-Control"] == "private, immutable, max-age=31536000"
    upload(player, mouse, plain("blue"))
    assert address(table, mouse) != first
    assert table.gm.client.get(first).status_code == 404


def test_undo_steps_back_through_the_pictures_with_no_image_in_the_log(table, player, mouse):
    steps = []
    for colour in ("red", "blue", None):
        before = address(table, mouse)
        if colour:
            upload(player, mouse, plain(colour))
        else:
            player.post("remove-picture", mouse.character.slug)
        steps.append((last_entry().pk, before))
    assert address(table, mouse) == ""
    assert "image" not in json.dumps([entry.changes for entry in Entry.objects.all()])
    for entry, before in reversed(steps):
        player.post("undo", table.slug, entry)
        assert address(table, mouse) == before


def test_only_a_few_former_pictures_are_kept(player, mouse):
    for _ in range(9):
        upload(player, mouse, plain())
    assert Portrait.objects.filter(character=None).count() == portraits.MOST_FORMER


def test_a_bad_file_is_explained_in_the_dialog(player, mouse):
    with nothing_changes():
        reply = upload(player, mouse, b"Dear diary")
    assert reply.status_code == 422
    assert 'id="id_picture_error" role="alert">That is not a JPEG' in reply.text


def test_pages_read_no_image_and_make_no_more_queries(table, player, mouse):
    def queries():
        with queries_afresh() as made:
            for page in ("party", "roster"):
                player.open(page, table.slug)
        return [query["sql"] for query in made]

    before = queries()
    upload(player, mouse, plain())
    after = queries()
    assert len(after) == len(before)
    assert not any('"image"' in sql for sql in after)


def test_a_picture_is_decoded_before_the_campaign_is_locked(player, mouse, monkeypatch):
    depths, redrawn = [], portraits._redrawn

    def watched(picture):
        depths.append(len(connection.atomic_blocks))
        return redrawn(picture)

    monkeypatch.setattr(portraits, "_redrawn", watched)
    upload(player, mouse, plain())
    assert depths == [len(connection.atomic_blocks)]
