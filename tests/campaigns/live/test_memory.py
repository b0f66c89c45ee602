"""Drawing again only what has changed."""

from unittest.mock import patch

import pytest
from django.db import transaction
from jinja2 import Template

from campaigns.furniture import Title
from campaigns.live import memory
from campaigns.live.memory import showing
from campaigns.live.updates import draw
from campaigns.models import Seat
from tests.campaigns.live.pages import sheet_of


def look(person, *addresses):
    """The regions, and the templates that had to be rendered for them."""
    seat = person.seat
    with (
        patch.object(Template, "render", autospec=True, side_effect=Template.render) as render,
        showing(seat.campaign_id) as scene,
    ):
        html = "".join(draw(scene, seat, address) for address in addresses)
    return html, sorted(call.args[0].name.rpartition("/")[2] for call in render.call_args_list)


def test_a_move_draws_only_the_mouse_that_made_it(table, gm, player, sorrel, burr):
    everything = ["title", "party", "clock:full", "spoils", sheet_of(sorrel), sheet_of(burr)]
    gm.post("mausritter:next-turn", table.slug)
    before, _ = look(gm, *everything)

    player.post("mausritter:move", *table.card(sorrel, "pack-3"), to=sorrel.id, at="pack-6")
    after, rendered = look(gm, *everything)

    assert rendered == ["member.html", "party.html", "sheet.html"]
    assert 'data-at="pack-6"' in after
    assert 'data-at="pack-6"' not in before


def test_a_word_in_the_log_draws_nothing(table, gm, sorrel):
    look(gm, "party", sheet_of(sorrel))

    gm.post("say", table.slug, text="Hello")

    assert look(gm, "party", sheet_of(sorrel))[1] == []


def test_a_change_is_seen_though_nobody_announced_it(gm, player):
    look(gm, "company")

    Seat.objects.filter(name="Robin").update(name="Wren")

    assert "Wren" in look(gm, "company")[0]


def test_a_new_name_for_the_campaign_is_seen(table, gm):
    look(gm, "title")

    gm.post("rename-campaign", table.slug, name="The Mill")

    assert "The Mill" in look(gm, "title")[0]


def test_what_was_rolled_back_is_not_remembered(transactional_db, gm, player):
    with transaction.atomic():
        Seat.objects.filter(name="Robin").update(name="Wren")
        assert "Wren" in look(gm, "company")[0]
        transaction.set_rollback(True)

    assert "Robin" in look(gm, "company")[0]


def test_an_unchanged_campaign_is_shown_without_asking_again(
    transactional_db, gm, sorrel, django_assert_num_queries
):
    seat = gm.seat
    look(gm, "party")

    # The campaign's own row, between a BEGIN and a ROLLBACK.
    with django_assert_num_queries(3), showing(seat.campaign_id) as scene:
        assert "Sorrel" in draw(scene, seat, "party")


def test_a_region_that_failed_is_tried_again(gm):
    with patch.object(Title, "context", side_effect=KeyError), pytest.raises(KeyError):
        look(gm, "title")

    assert "The Hollow Oak" in look(gm, "title")[0]


def test_a_campaign_too_large_to_remember_is_drawn_each_time(gm, monkeypatch):
    monkeypatch.setattr(memory, "MOST_BYTES", 100)
    look(gm, "title")

    assert look(gm, "title")[1] == ["title.html"]
