"""A prepared query leans on Django's compiler, so these hold it to what the ORM gives."""

import pytest
from django.core.serializers.json import DjangoJSONEncoder
from django.db import DatabaseError
from django.db.models import F
from django.utils import timezone

from campaigns.models import Entry, Knock, Seat
from campaigns.prepared import Prepared, tables_in, update


def test_it_makes_the_same_instance_as_the_queryset(table, gm):
    gm.post("say", table.slug, text="100% sure", secret="on")

    def latest(campaign):
        return Entry.objects.filter(campaign=campaign).annotate(by=F("seat__name")).order_by("-pk")

    ours, theirs = Prepared(latest).first(table.campaign.pk), latest(table.campaign.pk)[0]

    assert vars(ours) | {"_state": None} == vars(theirs) | {"_state": None}
    assert (ours.secret, ours.by, ours._state.adding) == (True, "GM", False)


def test_each_run_has_its_own_values_in_their_own_places(table, player, fellow):
    named = Prepared(lambda name, role: Seat.objects.filter(role=role, real_dice=False, name=name))

    assert named.first("Robin", "player") == player.seat
    assert named.first("Ash", "player") == fellow.seat
    assert named.first("Ash", "gm") is None
    assert named.first("' OR '1' = '1", "player") is None


def test_a_deferred_column_is_left_out_of_its_rows(table):
    query = Prepared(lambda campaign: Seat.objects.filter(campaign=campaign).only("name"))

    (row,) = query.statement(table.campaign.pk).run()

    assert row._asdict() == {"id": table.gm.seat.pk, "name": "GM"}
    assert query.model(row).role == "gm"


def test_an_update_stores_what_save_would(table, gm):
    entry, moment = Entry.objects.get(), timezone.now()

    update(Entry, entry.pk, {"changes": [{"at": moment}], "created_at": moment, "undone": True})

    entry.refresh_from_db()
    assert (entry.created_at, entry.undone) == (moment, True)
    assert entry.changes == [{"at": DjangoJSONEncoder().default(moment)}]


def test_an_update_of_a_row_that_has_gone_is_an_error(db):
    with pytest.raises(DatabaseError, match="no seat 7"):
        update(Seat, 7, {"name": "Wren"})


def test_the_tables_of_a_statement_include_those_joined_and_nested():
    knocking = Seat.objects.filter(campaign__name="x", pk__in=Knock.objects.values("seat"))

    assert tables_in(str(knocking.query)) == {
        f"campaigns_{it}" for it in ("seat", "campaign", "knock")
    }
