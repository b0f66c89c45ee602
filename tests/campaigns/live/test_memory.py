"""Drawing again only what has changed."""

from unittest.mock import patch

import pytest
from django.db import connection, transaction
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from jinja2 import Template

from campaigns import door
from campaigns.furniture import Title
from campaigns.live import memory
from campaigns.live.memory import showing
from campaigns.live.updates import draw
from campaigns.models import Campaign, Seat
from rules.outcomes import Refusal
from tests.support.live import sheet_of


def look(person, *addresses):
    """The regions, and the templates that had to be rendered for them."""
    seat = person.seat
    with (
        patch.object(Template, "render", autospec=True, side_effect=Template.render) as render,
        showing(seat.campaign_id) as state,
    ):
        html = "".join(draw(state, seat, address) for address in addresses)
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


def test_what_another_process_wrote_is_seen(transactional_db, gm, player):
    look(gm, "company")

    Seat.objects.filter(name="Robin").update(name="Wren")
    Campaign.objects.update(version=F("version") + 1)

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
    with django_assert_num_queries(3), showing(seat.campaign_id) as state:
        assert "Sorrel" in draw(state, seat, "party")


def test_after_a_move_only_the_tables_that_it_wrote_are_read(transactional_db, table, gm, sorrel):
    look(gm, "party", "spoils", sheet_of(sorrel))
    torches = table.card(sorrel, "pack-2")

    gm.post("mausritter:move", *torches, to=sorrel.id, at="pack-6")
    with CaptureQueriesContext(connection) as asked:
        html, _ = look(gm, "party", "spoils", sheet_of(sorrel))

    read = [q["sql"] for q in asked if q["sql"].startswith("SELECT") and "mausritter_" in q["sql"]]
    assert [sql.split('"')[1] for sql in read] == ["mausritter_card"]
    assert 'data-at="pack-6"' in html


def test_a_refused_action_leaves_nothing_of_itself(transactional_db, gm, player):
    def rename_and_fail(action):
        Seat.objects.filter(name="Robin").update(name="Wren")
        raise Refusal("No.")

    look(gm, "company")
    with pytest.raises(Refusal):
        door.perform(gm.seat, rename_and_fail)
    gm.post("say", gm.seat.campaign.slug, text="Hello")

    assert "Robin" in look(gm, "company")[0]


def test_a_region_that_failed_is_tried_again(gm):
    with patch.object(Title, "context", side_effect=KeyError), pytest.raises(KeyError):
        look(gm, "title")

    assert "The Hollow Oak" in look(gm, "title")[0]


def test_a_campaign_too_large_to_remember_is_drawn_each_time(gm, monkeypatch):
    monkeypatch.setattr(memory, "MOST_BYTES_EACH", 100)
    look(gm, "title")

    assert look(gm, "title")[1] == ["title.html"]
