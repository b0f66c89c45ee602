import errno
import logging
import sqlite3
from contextlib import closing
from contextvars import Context
from unittest.mock import patch

import pytest
from django.db import IntegrityError, OperationalError, connection
from django.urls import reverse

from campaigns.views.action import ActionView
from tests.reading import words
from tests.stored import score
from wainscot import outages

NO_SPACE = OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(
    ("pragma", "statement", "cause"),
    [
        ("max_page_count = 2", "INSERT INTO mice VALUES (zeroblob(9000))", outages.FULL),
        ("query_only = ON", "INSERT INTO mice VALUES (1)", outages.READ_ONLY),
        ("query_only = OFF", "INSERT INTO rats VALUES (1)", None),
    ],
)
def test_sqlites_own_errors_are_told_apart(pragma, statement, cause):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(f"CREATE TABLE mice (name); PRAGMA {pragma}")
        with pytest.raises(sqlite3.Error) as raised:
            database.execute(statement)

    assert outages.cause_of(raised.value) is cause


@pytest.mark.django_db(transaction=True)
def test_a_bad_query_is_a_bug_and_no_outage():
    with pytest.raises((IntegrityError, OperationalError)) as raised:
        connection.cursor().execute("INSERT INTO campaigns_touch (thing) VALUES (NULL)")

    assert outages.cause_of(raised.value) is None


def test_an_outage_is_logged_once_a_minute_and_a_bug_every_time():
    def passes(error, at):
        record = logging.makeLogRecord({"msg": "failed", "exc_info": (type(error), error, None)})
        with patch.object(outages.time, "monotonic", return_value=at):
            return one_line.filter(record) and (record.getMessage(), bool(record.exc_info))

    one_line = outages.OneLine()
    said = (f"Nothing can be saved: the disk is full. ({NO_SPACE})", False)

    assert [passes(NO_SPACE, at) for at in (1, 60, 61)] == [said, False, said]
    assert [passes(KeyError(), 1), passes(KeyError(), 1)] == [("failed", True)] * 2


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("failing", "error", "headers", "outcome", "hp", "message"),
    [
        ("done", KeyError, {}, "saved", 5, "Saved, but the result cannot be shown yet: something"),
        ("form", KeyError, {}, "not-saved", 6, "Not saved: something broke on the server."),
        ("form", NO_SPACE, {}, "not-saved", 6, "Not saved: the server’s disk is full."),
        ("form", NO_SPACE, {"Wainscot-Repeat": "true"}, "unknown", 6, "This may not have been"),
    ],
)
def test_a_failed_action_says_how_far_it_got(
    table, player, sorrel, failing, error, headers, outcome, hp, message
):
    player.client.raise_request_exception = False
    path = reverse("mausritter:nudge", args=[sorrel.character.slug, "hp"])

    with patch.object(ActionView, failing, side_effect=error):
        # In a context of its own, as on the server.
        reply = Context().run(
            player.client.post, path, {"by": -1}, headers={"HX-Request": "true", **headers}
        )

    assert reply["Wainscot-Outcome"] == outcome
    assert words(reply).startswith(message)
    assert score(table, sorrel, "HP") == (hp, 6)
