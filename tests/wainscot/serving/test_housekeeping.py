from datetime import timedelta
from unittest.mock import patch

from django.db import OperationalError
from django.utils import timezone

from campaigns.models import KEPT_FOR, Campaign
from sheets.models import Character
from tests.cast import Table
from wainscot.serving import housekeeping

HOUR = timedelta(hours=1)


def test_only_what_can_no_longer_be_brought_back_is_purged(table, sorrel, burr):
    limit = timezone.now() - KEPT_FOR
    old, recent = Table("Old"), Table("Recent")
    old.add_mouse(old.gm, "Dust", {"main-paw": "needle"}, follower={})
    for age, doomed, member in ((limit - HOUR, old, sorrel), (limit + HOUR, recent, burr)):
        Campaign.objects.filter(slug=doomed.slug).update(deleted_at=age)
        Character.objects.filter(pk=member.character.pk).update(deleted_at=age)

    housekeeping.purge()

    assert {campaign.slug for campaign in Campaign.objects.all()} == {table.slug, recent.slug}
    assert [character.name for character in Character.objects.all()] == ["Burr"]


def test_a_purge_that_fails_is_logged_and_stops_nothing(db, caplog):
    with patch.object(housekeeping, "purge_campaigns", side_effect=OperationalError):
        housekeeping.purge()

    assert "trying again tomorrow" in caplog.text
