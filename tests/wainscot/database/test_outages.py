import sqlite3
from contextlib import closing

import pytest
from django.db import IntegrityError, OperationalError, connection

from wainscot.database import outages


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
