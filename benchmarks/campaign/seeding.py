"""Filling a throwaway database with tables."""

from io import BytesIO
from random import Random

from django.db import connection

from benchmarks.campaign import lived_in, playing
from benchmarks.campaign.planning import plan
from benchmarks.plans import Order, Plan
from campaigns.models import Campaign, Role, Seat
from campaigns.transactions import writing
from sheets.files.campaigns.exporting import write_campaign
from sheets.files.campaigns.importing import check_file, importing
from wainscot.serving import housekeeping

# So that no two copies are alike, and each has something to undo.
PLAYED_IN_A_COPY = 10


def fill(order: Order) -> list[Plan]:
    housekeeping.migrate()
    first = Seat.objects.filter(role=Role.GM).order_by("pk").first() or lived_in.seed(order.size)
    if (present := Campaign.objects.count()) < order.tables:
        _copy(first, range(present, order.tables))
    with writing():
        plans = [plan(campaign, order.moves) for campaign in Campaign.objects.order_by("pk")]
    # Otherwise PostgreSQL's autovacuum would start on the new rows in the middle of a run.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
    return plans


def _copy(gm: Seat, numbers: range) -> None:
    """Copy the campaign through its file, which is far quicker than playing each from the start."""
    write_campaign(gm, written := BytesIO())
    written.seek(0)
    file = check_file(written, from_the_host=True)
    for number in numbers:
        with importing(file) as copy:
            playing.play(copy.campaign, PLAYED_IN_A_COPY, Random(number))
