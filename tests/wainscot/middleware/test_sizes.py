import pytest
from django.test import Client

from sheets.files.json_text import MEGABYTE
from tests.support.reading import words
from wainscot import buffering
from wainscot.middleware import sizes


class Unread:
    def read(self, size=-1):
        pytest.fail("The body was read.")

    readline = read


def post(path, **environ):
    """With a CSRF cookie, since the check then goes on to look for a token in the body."""
    client = Client(enforce_csrf_checks=True, HTTP_COOKIE=f"wainscot_csrf={'c' * 32}")
    form = {"CONTENT_TYPE": "application/x-www-form-urlencoded", "wsgi.input": Unread()}
    return client.generic("POST", path, **form, **environ)


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/", 2.5),
        ("/nowhere", 2.5),
        ("/mausritter/import/", 32),
        ("/sheets/abc/picture/", 20),
        ("/import-campaign/", 250),
    ],
)
def test_too_large_a_body_is_refused_unread(path, limit):
    assert not sizes.is_too_large(int(limit * MEGABYTE), path)
    reply = post(path, CONTENT_LENGTH=str(int((limit + 1) * MEGABYTE)))
    assert reply.status_code == 413
    assert f"the limit here is {limit} MB" in words(reply)


def test_the_server_has_room_for_every_file_that_a_route_allows():
    assert max(sizes.LARGEST_FILES.values()) + sizes.SMALL <= buffering.MOST_HELD
