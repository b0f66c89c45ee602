"""A prepared query leans on Django's compiler, so these hold it to what the ORM gives."""

from django.db.models import F

from campaigns.models import Entry, Seat
from campaigns.prepared import Prepared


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
