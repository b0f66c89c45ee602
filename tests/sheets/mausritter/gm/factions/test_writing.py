import pytest

from sheets.mausritter.gm.factions import store
from sheets.mausritter.gm.factions.models import Faction
from tests.support.reading import errors, filled, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes, rows


def test_examples_are_added_together_and_show_who_can_field_a_warband(table, gm):
    saved(gm.post("mausritter:add-factions", table.slug, examples=["cat-lord", "frog-prince"]))
    page = words(gm.catch_up(table.slug, "factions", since=table.campaign.version))
    cat, frog = page.split("Frog prince")
    assert "Can field a warband" in cat
    assert "Can field a warband" not in frog
    assert "Win the Mug of Truth" in frog


def test_the_gm_writes_a_faction_with_a_resource_on_each_line(table, gm):
    written = {"name": "<b>Moles", "resources": " Claws \r\n\r\nDeep  roads", "goal": "Dig"}
    gm.submit("mausritter:write-faction", table.slug, **written, needed=6)
    moles = Faction.objects.get()
    assert moles.resources == ["Claws", "Deep roads"]
    assert (moles.current_goal.name, moles.current_goal.needed) == ("Dig", 6)
    assert "<b>Moles" not in gm.open("mausritter:factions", table.slug).text


@pytest.mark.parametrize(
    ("resources", "reason"),
    [("a\na", "already"), ("x" * 81, "80 letters"), ("\n".join("abcdefghijklm"), "up to 12")],
)
def test_bad_resources_are_explained(table, gm, voles, resources, reason):
    with nothing_changes():
        reply = gm.submit("mausritter:edit-faction", table.slug, voles.pk, resources=resources)
    assert reason in errors(reply)["resources"]


def test_renaming_from_a_stale_dialog_keeps_newer_resources(table, gm, voles):
    edit = ("mausritter:edit-faction", table.slug, voles.pk)
    stale = filled(gm.get(*edit))
    gm.submit(*edit, resources="Boats")
    gm.post(*edit, **stale | {"name": "Water voles"})
    voles.refresh_from_db()
    assert (voles.name, voles.resources) == ("Water voles", ["Boats"])


def test_any_unfinished_goal_can_be_made_current(table, gm, voles):
    for goal in [*voles.goals.reverse(), voles.goals.last()]:
        saved(gm.post("mausritter:choose-goal", table.slug, voles.pk, goal.pk))
        assert voles.current_goal == goal


def test_a_goal_needs_two_to_six_marks_and_holds_no_more(gm, ford):
    with nothing_changes():
        assert "needed" in errors(gm.submit("mausritter:edit-goal", *ford, needed=7))
        overfull = gm.submit("mausritter:edit-goal", *ford, marked=5)
    assert errors(overfull) == {"marked": "It has room for only 4 marks."}


def test_factions_and_goals_are_limited(table, gm, voles, monkeypatch):
    monkeypatch.setattr(store, "MOST_FACTIONS", 2)
    monkeypatch.setattr(store, "MOST_GOALS", 2)
    with nothing_changes():
        two = gm.post("mausritter:add-factions", table.slug, examples=["crows", "snakes"])
        third = gm.submit("mausritter:add-goal", table.slug, voles.pk, name="Dig")
    assert "up to 2 factions" in refusal(two)
    assert "up to 2 goals" in refusal(third)


@pytest.mark.parametrize(
    ("route", "parts", "data"),
    [
        ("add-factions", 1, {"examples": "crows"}),
        ("write-faction", 1, {"name": "MARKER", "resources": "MARKER", "goal": "MARKER"}),
        ("edit-faction", 2, {"name": "MARKER", "note": "MARKER"}),
        ("delete-faction", 2, {}),
        ("add-goal", 2, {"name": "MARKER"}),
        ("edit-goal", 3, {"name": "MARKER", "marked": 4}),
        ("choose-goal", 3, {}),
        ("delete-goal", 3, {}),
        ("roll-goal", 3, {}),
        ("interfere", 3, {"marks": 2}),
    ],
)
def test_each_change_is_secret_and_can_be_undone(table, gm, player, ford, route, parts, data):
    before = rows(["factions"])
    saved(gm.submit(f"mausritter:{route}", *ford[:parts], **data))
    assert rows(["factions"]) != before
    seen = player.catch_up(table.slug, "factions").text

    saved(gm.post("undo", table.slug, last_entry().pk))

    assert rows(["factions"]) == before
    seen += player.open("party", table.slug).text
    assert not [secret for secret in ("MARKER", "Voles", "crows", "Factions") if secret in seen]
