"""How news of a change reaches the sockets: directly in this process, and by relay from others.

Notices can be lost, and a command that writes to SQLite sends none, so versions are also polled.
"""

import json
import logging
import threading
import time
from collections.abc import Collection
from typing import Any, Protocol

import psycopg
from django.db import Error, connection, transaction

from campaigns.live.presence import Presence
from campaigns.models import Campaign

logger = logging.getLogger(__name__)

CHANNEL = "wainscot"
POLL_SECONDS = {"sqlite": 2, "postgresql": 10}


class Listener(Protocol):
    """Its methods may be called from any thread."""

    def watched(self) -> Collection[int]: ...
    def changed(self, campaign_id: int, version: int) -> None: ...
    def heard_presence(self, campaign_id: int, presence: Presence) -> None: ...
    def began_listening(self) -> None: ...


_listeners: list[Listener] = []


def announce_change(campaign: Campaign) -> None:
    """Call this inside the transaction: nothing is announced unless it commits."""
    campaign_id, version = campaign.pk, campaign.version
    _notify({"campaign": campaign_id, "version": version})

    def tell_this_process() -> None:
        for listener in _listeners:
            listener.changed(campaign_id, version)

    transaction.on_commit(tell_this_process)


def announce_presence(campaign_id: int, presence: Presence) -> None:
    _notify({"campaign": campaign_id, "presence": presence})


def listen(listener: Listener) -> None:
    _listeners.append(listener)
    threading.Thread(target=_relay, args=[listener], name="relay", daemon=True).start()


def _notify(notice: dict[str, Any]) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, json.dumps(notice)])


def _relay(listener: Listener) -> None:
    # A plain thread, because async psycopg refuses the default event loop of Windows.
    while True:
        try:
            if connection.vendor == "postgresql":
                _follow_notices(listener)
            _poll(listener)
        except (Error, psycopg.Error) as error:
            logger.warning("Live updates lost the database, and will try again: %s", error)
        except Exception:
            # Were this thread to end, other processes would go unheard until a restart.
            logger.exception("Live updates stumbled, and will try again.")
        time.sleep(POLL_SECONDS["sqlite"])


def _follow_notices(listener: Listener) -> None:
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as line:
        line.execute(f"LISTEN {CHANNEL}")
        listener.began_listening()
        while True:
            _poll(listener)
            for message in line.notifies(timeout=POLL_SECONDS["postgresql"]):
                notice = json.loads(message.payload)
                if "version" in notice:
                    listener.changed(notice["campaign"], notice["version"])
                else:
                    listener.heard_presence(notice["campaign"], Presence(*notice["presence"]))
            # This finds out if the connection has died in silence.
            line.execute("SELECT 1")


def _poll(listener: Listener) -> None:
    if not (watched := listener.watched()):
        return
    try:
        for campaign_id, version in Campaign.objects.filter(pk__in=watched).values_list(
            "pk", "version"
        ):
            listener.changed(campaign_id, version)
    finally:
        connection.close_if_unusable_or_obsolete()
