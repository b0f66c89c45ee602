from itertools import count

import pytest

from rules.outcomes import Refusal
from sheets.files.json_text import MEGABYTE
from tests.support.cast import Person
from tests.support.files.campaigns import VERSION_1, checked, put, upload, version_1
from tests.support.stored import nothing_changes

BLOW = {"who": "Quill", "cards": ["Axe"], "opening": "plain", "sides": [6], "on_critical": []}
TENDED = {"kind": "tended", "facts": {"who": "Quill"}}


def happened(kind, **facts):
    return "log.0.events.0", {"kind": kind, "facts": facts}


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ("version", 2, "from a newer Wainscot"),
        ("kind", "character", "one character, not a campaign"),
        ("game", "cairn", "a game that this Wainscot does not have"),
        ("campaign.name", "x" * 81, "at campaign.name: "),
        ("campaign.created_at", "0001-01-01T00:00:00+14:00", "at campaign.created_at: "),
        ("seats.0.role", "player", "at seats: a table needs a GM"),
        ("seats.1.role", "king", "at seats[1].role: it should be 'gm' or 'player'"),
        ("seats.1.id", 1, "at seats[1].id: the id 1 is used twice"),
        ("characters.0.player", 99, "at characters[0].player: there is no seat with the id 99"),
        ("characters.1.id", 1, "at characters[1].id: the id 1 is used twice"),
        ("characters.0.portrait", "bm90IGEgcGljdHVyZQ==", "at characters[0].portrait: "),
        ("tables.0.entries", {"1": "Owl"}, "at tables[0].entries: it should be a valid list"),
        ("lore.0.parts", {}, "at lore[0]: its part "),
        ("lore.0.column", None, "at lore[0]: a pin needs both a column and a row"),
        ("map.0.has_party", True, "at map: only one can have has_party set"),
        ("map.16.has_party", False, "at map: the party must be in a revealed hex"),
        ("map.16.revealed", False, "at map: the party must be in a revealed hex"),
        ("map.0.row", -1, "at map: two have the same column and row"),
        ("map.0.encounters", 99, "at map[0].encounters: there is no roll table with the id 99"),
        ("clock.day", 2**31, "at clock.day: "),
        ("clock.stirring", {"omen": True}, "at clock.stirring.what: it is missing"),
        ("calls.0.answers.0.character", 99, "at calls[0].answers[0].character: there is no"),
        ("fight.foes.0.hp_current", 50, "at fight.foes[0]: its HP is above its maximum"),
        ("fight.foes.0.drawing", '"><script>', "at fight.foes[0].drawing: "),
        ("fight.fighters.0.held_by", 99, "at fight.fighters[0].held_by: there is no foe"),
        ("factions.0.goals.0.marked", 7, "at factions[0].goals[0]: it has more marks"),
        ("factions.0.goals.0.rival", 99, "at factions[0].goals[0].rival: there is no faction"),
        ("sessions.0.ended", False, "at sessions: only the last can still be under way"),
        ("sessions.0.after_entry", 999, "at sessions[0].after_entry: there is no entry"),
        ("log", [], "at log: "),
        ("log.3.seat", 99, "at log[3].seat: there is no seat with the id 99"),
        (*happened("place", key="grit"), "at log[0].events[0].kind: this kind of event is not"),
        (*happened("tended"), "at log[0].events[0].facts.who: it is missing"),
        (*happened("tended", who="Quill", caller="x"), "at log[0].events[0].facts.caller: "),
        (*happened("round_began", round="soon"), "at log[0].events[0].facts.round: "),
        (*happened("attacked", **BLOW, faces=[2], damage=5), "facts: these do not fit together"),
        (*happened("undone", who="GM", game="cairn", first=TENDED), "cannot have been undone"),
        (*happened("undone", who="GM", game="mausritter", first={}), "facts.first.kind: it is"),
    ],
)
def test_a_fault_is_named_with_its_place_and_needs_no_database(place, value, message):
    document = version_1()
    put(document, [int(step) if step.isdigit() else step for step in place.split(".")], value)
    with pytest.raises(Refusal) as refusal:
        checked(document)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("followers", "cards", "message"),
    [(100, 0, "there are more than 1000"), (0, 20, "they hold more than 200 cards")],
)
def test_the_limits_on_characters_count_the_whole_party(monkeypatch, followers, cards, message):
    monkeypatch.setattr("sheets.mausritter.files.archive.party.MOST_CARDS_HELD", 200)
    document = version_1()
    bare = {"id": 1, "name": "Pip", "scores": document["characters"][0]["scores"]}
    mouse = bare | {"player": 1, "bank": {"cards": [{"name": "Pin"}] * cards}}
    ids = count(1)
    document["characters"] = [
        mouse | {"id": next(ids), "followers": [bare | {"id": next(ids)} for _ in range(followers)]}
        for _ in range(11)
    ]
    with pytest.raises(Refusal, match=f"at characters: {message}"):
        checked(document)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file[:-40], "This file is cut off"),
        (lambda file: file.replace(b'"journal"', b'"diary"'), "at journal: it is missing"),
        (lambda file: b"\x89PNG\r\n", "This is a picture"),
        (lambda file: b"", "This file is empty"),
        (lambda file: file.ljust(MEGABYTE + 1), "the limit is 1 MB"),
    ],
)
def test_a_bad_upload_is_explained_and_creates_nothing(db, monkeypatch, spoil, message):
    monkeypatch.setattr("sheets.files.campaigns.importing.MOST_UPLOADED", MEGABYTE)
    with nothing_changes():
        reply = upload(Person(), spoil(VERSION_1.read_bytes()))
    assert reply.status_code == 422
    assert message in reply.text
