import errno
import logging
from unittest.mock import patch

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from campaigns.tokens import new_token
from tests.support import probed
from tests.support.server import Server
from wainscot import logs

TOKEN = "Planted-t0ken_of-24-long"
NO_SPACE = OSError(errno.ENOSPC, "No space left on device")


def logged(text):
    return logs.WithoutLinks().format(logging.makeLogRecord({"msg": text}))


@pytest.mark.parametrize("debug", ["", "1"])
def test_a_planted_token_never_reaches_a_real_servers_log(django_db_setup, tmp_path, debug):
    with Server(tmp_path, WAINSCOT_DEBUG=debug, **probed.SETTINGS) as server:
        for link in (f"/join/{TOKEN}/", f"/seat/{TOKEN}/"):
            assert server.request(link).status == 404
            assert server.request(link, {"Host": "no such host"}).status == 400
            assert server.request(link, {"Origin": "null"}, {"name": "Robin"}).status == 403
            assert server.request(f"{link}broken/", {"Referer": link}).status == 500
            with pytest.raises(InvalidStatus):
                connect(f"ws://127.0.0.1:{server.port}{link}", proxy=None).close()
        server.process.terminate()
        log = server.process.stdout.read() + server.complaints()

    assert TOKEN not in log
    assert "Internal Server Error: /seat/[hidden]/broken/" in log
    assert "LookupError: ('[hidden]'" in log


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("/join/{}/again/", "/join/[hidden]/again/"),
        ("/seat/{:.20}", "/seat/[hidden]"),
        ("?next=%2Fjoin%2F{}%2F", "?next=%2Fjoin%2F[hidden]%2F"),
        ("Key (invite_token)=({}) exists", "Key (invite_token)=([hidden]) exists"),
        ("/c/abcdefghijkm/seat/link/", "/c/abcdefghijkm/seat/link/"),
        ("in _get_response_of_a_mouse", "in _get_response_of_a_mouse"),
    ],
)
def test_the_log_hides_tokens_and_keeps_the_rest(line, expected):
    assert len(new_token()) == len(TOKEN)
    assert logged(line.format(TOKEN)) == expected


def test_the_log_shows_escape_codes_and_does_not_obey_them():
    assert logged("Oak\x1b[2J\r\x9b\nnext") == "Oak\\u001b[2J\\u000d\\u009b\nnext"


def test_an_outage_is_logged_once_a_minute_and_a_bug_every_time():
    def passes(error, at):
        record = logging.makeLogRecord({"msg": "failed", "exc_info": (type(error), error, None)})
        with patch.object(logs.time, "monotonic", return_value=at):
            return one_line.filter(record) and (record.getMessage(), bool(record.exc_info))

    one_line = logs.OneLine()
    said = (f"Nothing can be saved: the disk is full. ({NO_SPACE})", False)

    assert [passes(NO_SPACE, at) for at in (1, 60, 61)] == [said, False, said]
    assert [passes(KeyError(), 1), passes(KeyError(), 1)] == [("failed", True)] * 2
