import logging

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from campaigns.links import issue_link
from campaigns.tokens import new_token
from tests.server import Server
from tests.wainscot import probed
from wainscot.link_privacy import Formatter

TOKEN = "Planted-t0ken_of-24-long"


def logged(text):
    return Formatter().format(logging.makeLogRecord({"msg": text}))


@pytest.mark.parametrize("debug", ["", "1"])
def test_a_planted_token_never_reaches_a_real_servers_log(tmp_path, debug):
    with Server(tmp_path, DATABASE_URL="", WAINSCOT_DEBUG=debug, **probed.SETTINGS) as server:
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


def test_whatever_a_link_answers_is_kept_from_caches_indexes_and_other_sites(client, table, gm):
    invite, private = f"/join/{table.campaign.invite_token}", f"/seat/{issue_link(gm.seat)}"
    paths = [f"{invite}/", f"{invite}/again/", f"{private}/", private, f"{private}/x", "/join/x/"]

    responses = [client.get(path) for path in paths]

    assert [response.status_code for response in responses] == [200, 200, 200, 301, 404, 404]
    for response in responses:
        assert "no-store" in response["Cache-Control"]
        assert "noindex" in response["X-Robots-Tag"]
        assert response["Referrer-Policy"] == "same-origin"
    assert "X-Robots-Tag" not in client.get("/")
