from datetime import timedelta
from unittest.mock import patch

from django.db import OperationalError
from django.utils import timezone

from campaigns.models import KEPT_FOR, Campaign
from sheets.models import Character
from tests.cast import Table
from wainscot.serving import daily_round

HOUR = timedelta(hours=1)


def test_only_what_can_no_longer_be_brought_back_is_purged(table, sorrel, burr):
    limit = timezone.now() - KEPT_FOR
    old, recent = Table("Old"), Table("Recent")
    old.add_mouse(old.gm, "Dust", {"main-paw": "needle"}, follower={})
    for age, doomed, member in ((limit - HOUR, old, sorrel), (limit + HOUR, recent, burr)):
        Campaign.objects.filter(slug=doomed.slug).update(deleted_at=age)
        Character.objects.filter(pk=member.character.pk).update(deleted_at=age)

    daily_round.purge()

    assert {campaign.slug for campaign in Campaign.objects.all()} == {table.slug, recent.slug}
    assert [character.name for character in Character.objects.all()] == ["Burr"]


def test_a_purge_that_fails_is_logged_in_a_line_and_tried_at_the_next_round(
    transactional_db, caplog
):
    with patch.object(daily_round, "purge_campaigns", side_effect=OperationalError("It is down.")):
        assert daily_round.make() is None

    assert caplog.text.endswith("trying again in an hour. It is down.\n")
    assert daily_round.make() is not None
