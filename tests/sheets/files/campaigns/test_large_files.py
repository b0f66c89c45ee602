"""Whatever is written can be read, however far the campaign has grown."""

import json
import tracemalloc
from datetime import UTC, datetime
from io import BytesIO

import pytest
from django.db import OperationalError
from django.urls import reverse

from campaigns.models import Campaign, Entry
from rules.outcomes import Refusal
from sheets.files.campaigns import importing as imports
from sheets.files.campaigns.contents import SESSIONS
from sheets.files.campaigns.importing import check_file, importing
from sheets.files.json_text import MEGABYTE
from sheets.mausritter.models import Card
from tests.support.cast import Person
from tests.support.files import characters as character_files
from tests.support.files.campaigns import checked, exported, upload, version_1, written
from tests.support.reading import words
from tests.support.stored import nothing_changes
from wainscot.management.finding import listed


def with_mice_of(document, mice, cards):
    bare = {"name": "Pip", "player": 1, "scores": document["characters"][0]["scores"]}
    bank = {"cards": [{"name": "Pin"}] * cards}
    document["characters"] += [bare | {"id": 100 + n, "bank": bank} for n in range(mice)]
    return document


def test_over_twenty_thousand_cards_come_back_by_the_page(db):
    upload(gm := Person(), with_mice_of(version_1(), mice=11, cards=1820))
    upload(heir := Person(), file := exported(gm))
    assert Card.objects.filter(name="Pin").count() == 2 * 20_020
    assert exported(heir) == file


@pytest.mark.parametrize(
    ("section", "count", "changes"),
    [
        ("journal", 5001, lambda n: {"deleted_at": "2026-12-25T16:05:56Z"}),
        ("sessions", 10_001, lambda n: {"number": 100 + n, "ended": True}),
        ("calls", 1001, lambda n: {}),
        ("factions", 40, lambda n: {"id": 100 + n}),
    ],
)
def test_what_play_does_not_bound_comes_back(db, section, count, changes):
    document = version_1()
    kept = [] if section == "sessions" else document[section]
    document[section] = kept + [document[section][0] | changes(n) for n in range(count)]
    upload(gm := Person(), document)
    assert len(json.loads(exported(gm))[section]) == len(document[section])


def test_a_list_far_past_what_play_allows_is_refused():
    document = version_1()
    document["factions"] += [{"id": 100 + n, "name": "Rats"} for n in range(160)]
    with pytest.raises(Refusal, match=r"at factions: .* at most 160"):
        checked(document)


def test_what_was_written_under_a_wrong_clock_comes_back(gm):
    Entry.objects.update(created_at=datetime(1970, 1, 1, tzinfo=UTC))
    upload(heir := Person(), exported(gm))
    assert exported(heir) == exported(gm)


def test_a_mouse_with_a_full_bank_and_a_full_follower_comes_back(table, player):
    file = character_files.json_of("wainscot/version-1")
    pins = {"cards": [{"name": "Pin"}] * 1500}
    file["character"]["bank"] = file["character"]["followers"][0]["carried"] = pins
    written = character_files.exported(player, character_files.imported(table, player, file))
    twin = character_files.imported(table, player, written)
    assert character_files.exported(player, twin) == written


def test_a_mouse_cannot_bring_more_cards_than_a_campaign_holds(monkeypatch, table, player):
    monkeypatch.setattr("sheets.mausritter.models.MOST_CARDS_IN_ALL", 3)
    with nothing_changes():
        reply = character_files.send(player, character_files.json_of("yar0d/fresh"), table.slug)
    assert "at most 3 cards in all" in words(reply)


def test_a_file_is_checked_in_less_memory_than_it_fills():
    document = version_1()
    document["journal"] = [document["journal"][0] | {"text": "crumb " * 3000}] * 1500
    file = BytesIO(json.dumps(document).encode())
    checked(version_1())
    tracemalloc.start()
    try:
        check_file(file)
        assert tracemalloc.get_traced_memory()[1] < file.tell() / 2
    finally:
        tracemalloc.stop()


def test_the_host_can_import_what_a_visitor_cannot(monkeypatch):
    monkeypatch.setattr("sheets.files.campaigns.sections.MOST_ROWS", 10)
    monkeypatch.setattr("sheets.mausritter.files.archive.party.MOST_CARDS_HELD", 10)
    with pytest.raises(Refusal, match="more than 10"):
        checked(version_1())
    assert checked(version_1(), from_the_host=True).game == "mausritter"


def test_a_file_that_only_the_command_could_import_comes_after_a_warning(monkeypatch, table, gm):
    path, whole = reverse("export-campaign", args=[table.slug]), exported(gm)
    monkeypatch.setattr("sheets.files.campaigns.exporting.MOST_UPLOADED", MEGABYTE // 10_000)
    page = gm.client.get(path)
    assert "too large to import in a browser" in words(page)
    assert 'href="?anyway"' in page.text
    assert gm.client.get(f"{path}?anyway").getvalue() == whole


@pytest.fixture
def in_many_turns(monkeypatch, transactional_db):
    """Gives the campaigns that others could meet, at each pause."""
    seen, in_play = [], Campaign.objects.filter(deleted_at=None)
    monkeypatch.setattr(imports, "TRANSACTION_SECONDS", 0)
    monkeypatch.setattr(imports, "sleep", lambda _: seen.append([*listed(), *in_play.all()]))
    return seen


def test_a_long_import_lets_others_write_and_shows_only_once_it_is_whole(in_many_turns):
    with importing(checked(version_1())) as seat:
        pass
    assert len(in_many_turns) > 10
    assert not any(in_many_turns)
    assert Campaign.objects.get().deleted_at is None
    assert len(json.loads(written(seat))["log"]) == len(version_1()["log"])


def test_a_long_import_that_fails_leaves_nothing(in_many_turns, monkeypatch):
    def fail(*arguments):
        raise OperationalError

    monkeypatch.setattr(SESSIONS, "store", fail)
    with nothing_changes(), pytest.raises(OperationalError), importing(checked(version_1())):
        pass
