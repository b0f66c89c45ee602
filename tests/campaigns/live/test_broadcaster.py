"""Many pages at one table."""

import socket
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from unittest.mock import patch

from django.db import connection

from campaigns import chat, door
from campaigns.live.broadcaster import MOST_UNREAD, Watcher, compose_all
from campaigns.live.regions import Region
from campaigns.live.updates import Watch
from campaigns.notes import NOTES_LENGTH
from campaigns.pages import Title
from tests.support.factories import PlayerFactory
from tests.support.live import sheet_of


def watcher(person, *regions):
    return Watcher(person.browser, person.seat.pk, Watch(regions, 0))


def test_a_region_is_drawn_once_for_each_audience(table, gm, player, fellow, sorrel):
    people = [gm, gm, player, player, fellow, PlayerFactory(table=table, name="Wren")]
    watchers = [watcher(person, sheet_of(sorrel)) for person in people]

    with patch.object(Region, "draw", autospec=True, side_effect=Region.draw) as draw:
        messages = compose_all(table.campaign.pk, watchers)

    assert all("Sorrel" in message for message in messages.values())
    assert draw.call_count == 3


def test_a_page_that_cannot_be_drawn_is_dropped_alone(table, gm, player, caplog):
    broken, sound = watcher(gm, "title"), watcher(player, "company")

    with patch.object(Title, "context", side_effect=KeyError):
        messages = compose_all(table.campaign.pk, [broken, sound])

    assert messages[broken] is None
    assert "Robin" in messages[sound]
    assert "A live update failed" in caplog.text


def test_a_push_shows_one_moment_whatever_is_committed_while_it_is_drawn(transactional_db, table):
    def speak():
        door.perform(table.gm.seat, partial(chat.say, text="too late"))
        connection.close()

    def context(*arguments):
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(speak).result()
        return {}

    page = watcher(table.gm, "title")
    with patch.object(Title, "context", context):
        assert "too late" not in compose_all(table.campaign.pk, [page])[page]
    assert "too late" in compose_all(table.campaign.pk, [page])[page]


def test_a_burst_of_changes_reaches_every_page_whole(site, gm, player, fellow):
    people = [gm, player, fellow]
    pages = [site.open(person, "party") for person in people * 4]

    with ThreadPoolExecutor(6) as writers:
        list(writers.map(lambda n: site.say(people[n % 3], f"word {n}."), range(18)))
    site.say(gm, "all done")

    for page in pages:
        page.until("all done")
        assert all(f"word {n}." in "".join(page.heard) for n in range(18))


def test_a_page_that_stops_reading_is_dropped_alone(site, gm, player, sorrel):
    # Escaped, this makes each push so large that the network's own buffers soon fill.
    site.write(player, sorrel, "notes", "&" * NOTES_LENGTH)
    line = socket.create_connection(("127.0.0.1", site.server.port))
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
    stalled = site.open(player, sheet_of(sorrel), sock=line, compression=None, max_queue=1)
    reading = site.open(gm)
    reading.until_present(gm, player)
    reading.heard.clear()

    for number in range(MOST_UNREAD + 100):
        site.write(player, sorrel, "private_notes", str(number), base=str(number - 1))
        reading.update()
        if f'data-seats="{gm.seat.pk}"' in "".join(reading.heard):
            break

    stalled.until_closed()
    site.say(gm, "still live")
    reading.until("still live")
    assert "Sorrel" in site.open(player, sheet_of(sorrel)).update()
