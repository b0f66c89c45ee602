"""SQL written by hand must do what the ORM would."""

import pytest
from django.db import DatabaseError
from django.utils import timezone

from campaigns import sql
from campaigns.models import Campaign, Seat
from tests.support.factories import CampaignFactory, SeatFactory


def test_an_update_stores_each_kind_of_value_as_the_orm_does(db):
    ours, theirs, other = CampaignFactory.create_batch(3)
    values = {"name": "100% ’", "solo": True, "stamps": {"a": ["é"]}, "deleted_at": timezone.now()}

    sql.update(Campaign, ours.pk, **values)
    Campaign.objects.filter(pk=theirs.pk).update(**values)

    query = f"SELECT {', '.join(values)} FROM campaigns_campaign WHERE id = %s"
    stored = [sql.tuples(query, each.pk) for each in (ours, theirs, other)]
    assert stored[0] == stored[1] != stored[2]


def test_an_update_takes_a_foreign_key_by_its_column(db):
    seat, elsewhere = SeatFactory(), CampaignFactory()

    sql.update(Seat, seat.pk, campaign_id=elsewhere.pk)

    assert elsewhere.seats.get() == seat


def test_an_update_of_a_row_that_has_gone_is_an_error(db):
    with pytest.raises(DatabaseError):
        sql.update(Campaign, 1, name="Nobody's")
