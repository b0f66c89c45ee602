from datetime import timedelta

from django.utils import timezone

from campaigns.lifecycle import purge_campaigns
from campaigns.models import Campaign
from tests.support.cast import Person
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import filled, refusal, saved, words
from tests.support.stored import SHEETS, nothing_changes, rows


def deleted(**ago):
    Campaign.objects.update(deleted_at=timezone.now() - timedelta(**ago))


def test_whoever_starts_it_is_its_gm(table, gm):
    assert (gm.seat.role, table.campaign.game) == ("gm", "mausritter")
    assert "The Hollow Oak begins." in words(gm.open("party", table.slug))
    assert "The Hollow Oak" in words(gm.open("home"))
    assert "The Hollow Oak" not in words(Person().open("home"))


def test_renaming_keeps_its_address(table, gm):
    assert "now called Elm." in saved(gm.post("rename-campaign", table.slug, name="Elm"))
    assert table.campaign.name == "Elm"


def test_deleting_hides_it_from_all_but_the_gms_home_page(table, gm, player, sorrel):
    assert gm.post("delete-campaign", table.slug)["HX-Redirect"] == "/"
    assert gm.open("party", table.slug).status_code == 404
    assert player.open("sheet", sorrel.character.slug).status_code == 404
    assert Person().open("join", table.campaign.invite_token).status_code == 404
    assert "The Hollow Oak" in words(gm.open("home"))
    assert "The Hollow Oak" not in words(player.open("home"))
    assert player.post("restore-campaign", table.slug).status_code == 403


def test_it_comes_back_whole_on_the_thirtieth_day(table, gm, player, sorrel):
    before = rows(SHEETS)
    gm.post("delete-campaign", table.slug)
    deleted(days=29, hours=23)
    purge_campaigns()
    assert table.campaign.days_left == 1
    assert gm.post("restore-campaign", table.slug)["HX-Redirect"] == f"/c/{table.slug}/"
    assert rows(SHEETS) == before
    assert "The campaign is brought back." in words(player.open("party", table.slug))


def test_after_thirty_days_it_goes_for_good(table, gm, player):
    MouseFactory(table=table, player=player, name="Dock", places={"pack-1": "net"}, follower={})
    deleted(days=30, minutes=1)
    assert "too long ago" in refusal(gm.post("restore-campaign", table.slug))
    assert "The Hollow Oak" not in words(gm.open("home"))
    purge_campaigns()
    assert not any(rows().values())


def test_a_solo_campaign_is_neither_deleted_nor_brought_back_by_hand(table, player):
    """Brought back, its log could undo things on a mouse that now sits at another table."""
    drifter = player.roll_solo("Drifter")
    solo = drifter.campaign.slug
    with nothing_changes():
        for route in ("delete-campaign", "archive-campaign"):
            assert player.post(route, solo, on="on").status_code == 404
    player.post("bring", table.slug, character=drifter.slug)
    with nothing_changes():
        assert player.post("restore-campaign", solo).status_code == 404


def test_a_stale_dialog_sent_untouched_keeps_a_newer_name(table, gm):
    stale = filled(gm.get("rename-campaign", table.slug))
    gm.submit("rename-campaign", table.slug, name="Elm")
    saved(gm.post("rename-campaign", table.slug, **stale))
    assert table.campaign.name == "Elm"
