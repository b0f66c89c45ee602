from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db import OperationalError
from django.utils import timezone

from campaigns.models import KEPT_FOR, Campaign
from sheets.models import Character
from tests.support.factories import TableFactory
from tests.support.mausritter.factories import MouseFactory
from wainscot.serving import daily_jobs

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.WAINSCOT_DATA_DIR = tmp_path


def clock_out_by(error):
    return patch("django.utils.timezone.now", return_value=timezone.now() + error)


def test_only_what_can_no_longer_be_brought_back_is_purged(table, sorrel, burr):
    limit = timezone.now() - KEPT_FOR
    old, recent = TableFactory(name="Old"), TableFactory(name="Recent")
    MouseFactory(table=old, player=old.gm, name="Dust", places={"main-paw": "needle"}, follower={})
    for age, doomed, member in ((limit - HOUR, old, sorrel), (limit + HOUR, recent, burr)):
        Campaign.objects.filter(slug=doomed.slug).update(deleted_at=age)
        Character.objects.filter(pk=member.character.pk).update(deleted_at=age)

    daily_jobs.purge()

    assert {campaign.slug for campaign in Campaign.objects.all()} == {table.slug, recent.slug}
    assert [character.name for character in Character.objects.all()] == ["Burr"]


def test_a_purge_that_fails_is_logged_in_a_line_and_tried_an_hour_later(transactional_db, caplog):
    jobs = daily_jobs.DailyJobs()
    with patch.object(daily_jobs, "purge_campaigns", side_effect=OperationalError("It is down.")):
        jobs.check()

    assert caplog.text.endswith("trying again in an hour. It is down.\n")
    assert jobs.purged_on is None
    with clock_out_by(HOUR):
        jobs.check()
    assert jobs.purged_on


@pytest.mark.parametrize(("at_deletion", "afterwards"), [(0, 365), (-365, 0), (365, 0), (0, -365)])
def test_a_clock_that_is_a_year_out_costs_a_deletion_none_of_its_days(
    table, sorrel, at_deletion, afterwards
):
    with clock_out_by(at_deletion * DAY):
        daily_jobs.purge()
        for model in (Campaign, Character):
            model.objects.update(deleted_at=timezone.now() - HOUR)

    with clock_out_by(afterwards * DAY):
        daily_jobs.purge()
        assert [table.campaign.days_left, Character.objects.get().days_left] == [30, 30]


def test_a_first_start_under_a_wrong_clock_purges_nothing(table):
    Campaign.objects.update(deleted_at=timezone.now())

    with clock_out_by(365 * DAY):
        daily_jobs.purge()

    assert Campaign.objects.exists()


def test_a_server_that_runs_once_a_week_purges_in_the_fifth(table):
    Campaign.objects.update(deleted_at=timezone.now())
    left = []

    for week in range(1, 6):
        with clock_out_by(7 * week * DAY):
            daily_jobs.purge()
        left.append(Campaign.objects.count())

    assert left == [1, 1, 1, 1, 0]
