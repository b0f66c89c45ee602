import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.journal.models import GameSession
from campaigns.models import Campaign, Entry
from sheets.files.campaigns.importing import importing
from sheets.mausritter.gm.clock.models import Clock
from sheets.mausritter.gm.lore.models import RollTable
from tests.support.cast import Person
from tests.support.files.campaigns import (
    VERSION_1,
    checked,
    every_page,
    exported,
    holds,
    upload,
    version_1,
    written,
)
from tests.support.files.lived_in import lived_in
from tests.support.stored import last_entry


def test_export_import_export_gives_the_same_file(db):
    gm, heir = lived_in(), Person()
    upload(heir, file := exported(gm))
    assert heir.seat.is_gm
    assert heir.seat.campaign.slug != gm.seat.campaign.slug
    assert heir.seat.campaign.invite_token != gm.seat.campaign.invite_token
    assert exported(heir) == file


def test_a_version_1_file_loses_nothing_and_can_be_played_on(db):
    upload(gm := Person(), VERSION_1.read_bytes())
    assert holds(json.loads(exported(gm)), version_1() | {"version": 1})
    assert "Psst: &lt;b&gt;ünïcödé&lt;/b&gt; &amp; 🐭" in every_page(gm)
    slug = gm.seat.campaign.slug
    gm.post("archive-campaign", slug)
    gm.post("real-dice", slug)
    gm.post("mausritter:next-turn", slug)
    assert Clock.objects.get().turn == version_1()["clock"]["turn"] + 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_as_people_save_it(db, encoding):
    document = version_1() | {"comment": "mine"}
    document["clock"] |= {"day": "12", "mood": "grim"}
    saved = json.dumps(document, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    upload(gm := Person(), saved.encode(encoding))
    assert holds(json.loads(exported(gm)), version_1())


def test_sessions_and_folds_keep_their_entries(db):
    gm = lived_in()
    upload(Person(), exported(gm))
    assert [
        session.campaign.entries.filter(pk__gt=session.after_entry).earliest("pk").events[0]
        for session in GameSession.objects.order_by("pk")
    ] == [{"kind": "session_started", "facts": {"number": number}} for number in (1, 2, 1, 2)]
    folds = Entry.objects.order_by("-pk").values_list("fold", flat=True)
    assert list(folds[:3]) == ["1", "1", ""]


def test_a_deleted_encounter_table_is_forgotten(db):
    gm = lived_in()
    RollTable.objects.all().delete()
    assert json.loads(file := exported(gm))["clock"]["encounters"] is None
    assert upload(Person(), file).status_code == 302


def test_a_repeated_upload_makes_one_campaign(gm):
    heir, file = Person(), exported(gm)
    first, second = (upload(heir, file, action_key="once") for _ in range(2))
    assert first.url == second.url
    assert Campaign.objects.count() == 2


def test_queries_do_not_grow_with_each_entry(gm):
    def queries():
        with CaptureQueriesContext(connection) as exporting:
            file = written(seat)
        with CaptureQueriesContext(connection) as checking:
            found = checked(file)
        with CaptureQueriesContext(connection) as storing, importing(found):
            pass
        return len(exporting), len(checking), len(storing)

    seat, events = gm.seat, last_entry().events
    exporting, _, storing = queries()
    said = (Entry(campaign=seat.campaign, seat=seat, events=events, revised=1) for _ in range(1000))
    Entry.objects.bulk_create(said)
    *reading, writing = queries()
    assert reading == [exporting, 0]
    # Django gives SQLite some seventy entries in each INSERT.
    assert writing <= storing + 20
