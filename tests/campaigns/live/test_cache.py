"""Drawing again only what has changed."""

from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import door
from campaigns.live import cache
from campaigns.live.regions import Region
from campaigns.live.updates import draw
from campaigns.models import Seat
from campaigns.state import current_state
from rules.outcomes import Refusal
from sheets.mausritter.models import Card
from tests.support.live import sheet_of
from tests.support.stored import rolled_back


def look(person, *addresses):
    """The regions' HTML, and the addresses of those that had to be drawn."""
    seat = person.seat
    with (
        patch.object(Region, "draw", autospec=True, side_effect=Region.draw) as drawing,
        current_state(seat.campaign_id) as state,
    ):
        html = "".join(draw(state, seat, address) for address in addresses)
    calls = [call.args for call in drawing.call_args_list]
    return html, [f"{region.name}:{subject}".rstrip(":") for region, *_, subject in calls]


def move(person, table, mouse, start, end):
    return person.post("mausritter:move", *table.card(mouse, start), to=mouse.id, at=end)


def test_a_move_draws_only_the_mouse_that_made_it(table, gm, player, sorrel, burr):
    everything = ["title", "party", "clock:full", "spoils", sheet_of(sorrel), sheet_of(burr)]
    gm.post("mausritter:next-turn", table.slug)
    before, _ = look(gm, *everything)

    move(player, table, sorrel, "pack-3", "pack-6")
    after, drawn = look(gm, *everything)

    assert drawn == ["party", sheet_of(sorrel)]
    assert 'data-at="pack-6"' in after
    assert 'data-at="pack-6"' not in before


def test_a_move_loads_only_the_cards_on_its_own_sheet(table, gm, player, sorrel, burr):
    look(gm, "party", sheet_of(burr))

    with patch.object(Card, "from_db", side_effect=Card.from_db) as loading:
        route = table.card(sorrel, "pack-3")
        loading.reset_mock()
        player.post("mausritter:move", *route, to=sorrel.id, at="pack-6")
        look(gm, "party", sheet_of(burr))

    loaded = [dict(zip(*call.args[1:], strict=True)) for call in loading.call_args_list]
    assert {row["carrier_id"] for row in loaded} == {sorrel.id}


def test_a_word_in_the_log_draws_nothing(table, gm, sorrel):
    look(gm, "party", sheet_of(sorrel))

    gm.post("say", table.slug, text="Hello")

    assert look(gm, "party", sheet_of(sorrel))[1] == []


def test_typing_notes_draws_only_their_sheet(gm, player, sorrel, burr):
    look(gm, sheet_of(sorrel), sheet_of(burr))

    player.post("notes", sorrel.character.slug, part="notes", base="", text="Owes the vole")
    html, drawn = look(gm, sheet_of(sorrel), sheet_of(burr))

    assert drawn == [sheet_of(sorrel)]
    assert "Owes the vole" in html


def test_a_write_that_names_no_thing_redraws_everything(table, gm, sorrel):
    def rename_the_cards(action):
        Card.objects.update(name="Thimble")

    look(gm, "title", sheet_of(sorrel))
    door.perform(gm.seat, rename_the_cards)
    html, drawn = look(gm, "title", sheet_of(sorrel))

    assert drawn == ["title", sheet_of(sorrel)]
    assert "Thimble" in html


def test_a_version_that_comes_round_again_does_not_meet_its_old_html(table, gm, player, sorrel):
    """As after a restore."""
    with rolled_back():
        move(player, table, sorrel, "pack-3", "pack-6")
        version = table.campaign.version
        assert 'data-at="pack-6"' in look(gm, sheet_of(sorrel))[0]

    move(player, table, sorrel, "pack-3", "pack-5")

    assert table.campaign.version == version
    assert 'data-at="pack-5"' in look(gm, sheet_of(sorrel))[0]


def test_an_owners_html_is_not_served_to_another_player(player, fellow, sorrel):
    assert "data-move" in look(player, sheet_of(sorrel))[0]
    assert "data-move" not in look(fellow, sheet_of(sorrel))[0]


def test_an_unchanged_party_is_shown_without_loading_it(gm, sorrel):
    seat = gm.seat
    look(gm, "party")

    with current_state(seat.campaign_id) as state, CaptureQueriesContext(connection) as asked:
        assert "Sorrel" in draw(state, seat, "party")

    assert not asked


def test_a_loaded_state_is_not_used_once_the_campaign_has_changed(table, gm):
    with current_state(table.campaign.pk) as loaded:
        pass
    with current_state(table.campaign.pk, loaded) as state:
        assert state is loaded

    gm.post("rename-campaign", table.slug, name="The Mill")

    with current_state(table.campaign.pk, loaded) as state:
        assert state.campaign.name == "The Mill"


def test_a_refused_action_leaves_nothing_of_itself(gm, player):
    def rename_and_fail(action):
        Seat.objects.filter(name="Robin").update(name="Wren")
        raise Refusal("No.")

    look(gm, "company")
    with pytest.raises(Refusal):
        door.perform(gm.seat, rename_and_fail)
    gm.post("say", gm.seat.campaign.slug, text="Hello")

    assert "Robin" in look(gm, "company")[0]


def test_a_region_too_large_to_cache_is_drawn_each_time(gm, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES_EACH", 10)
    look(gm, "title")

    assert look(gm, "title")[1] == ["title"]


def test_stamps_do_not_pile_up():
    stamps = first = {"all": "start"}
    for number in range(1000):
        stamps = cache.restamped(stamps, [f"foe:{number}"])
        assert len(stamps) <= 100
    assert stamps["all"] != first["all"]
