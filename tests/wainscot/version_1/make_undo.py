"""Makes undo.json.xz. Run it in a checkout of version 1 (commit 9560d99), whose code it imports:

    PYTHONPATH=. DJANGO_SETTINGS_MODULE=tests.settings .venv/bin/python PATH/TO/make_undo.py

It plays the actions in that version's table of routes, and stores the database. Then it undoes
them, last first, and stores what each Undo did to the rows.
"""

# ruff: noqa: E402
import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import django

django.setup()

from django.apps import apps
from django.core.management import call_command
from django.db import connection, transaction

from campaigns import registry
from campaigns.links import issue_link
from campaigns.models import Entry, Tracked
from tests.games.world import GameWorld
from tests.routes.world import World

RECORDING = Path(__file__).resolve().with_name("undo.json.xz")
TRACKED = [model for model in apps.get_models() if issubclass(model, Tracked)]


def shapes(entry):
    """What tells its undo data from another entry's: models, columns, and what became of a row."""
    return {
        (change["model"], change["before"] is None, change["after"] is None, column)
        for change in entry.changes
        for column in change["before"] or change["after"]
    } | {(change.get("merger"),) for change in entry.changes}


def play(game):
    """Yields each action that stores undo data of a new shape, with its table and its entry.

    One action can rule another out, so those that fail are tried again at a new table.
    """
    seen, done = set(), set()
    while True:
        world = World() if game == "mausritter" else GameWorld(game)
        done_before = len(done)
        for number, route in enumerate(world.routes):
            if number in done or route.post[0] != 200:
                continue
            with transaction.atomic():
                entry = perform(world, route)
                if entry:
                    done.add(number)
                if entry and shapes(entry) - seen:
                    seen |= shapes(entry)
                    yield world, route, entry
                else:
                    transaction.set_rollback(True)
        if len(done) == done_before:
            return


def perform(world, route):
    latest = Entry.objects.latest("pk").pk
    world.gm.post(route.name, *world.args(route), **world.data(route))
    entries = Entry.objects.filter(pk__gt=latest, campaign__slug=world.parts["table"])
    return entries.exclude(changes=[]).first()


def rows():
    """As SQLite holds them, without Django's conversions."""
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as database:
        database.row_factory = sqlite3.Row
        return {
            (table, row["id"]): dict(row)
            for table in (model._meta.db_table for model in TRACKED)
            for row in database.execute(f"SELECT * FROM {table}")
        }


def undo(world, entry):
    """Returns the rows that it changed, as (table, id, columns). A deleted row has None."""
    before = rows()
    reply = world.gm.post("undo", world.parts["table"], entry.pk)
    assert reply.status_code == 200, reply.text
    after = rows()
    return [(*key, after.get(key)) for key in before | after if before.get(key) != after.get(key)]


def main():
    call_command("migrate", verbosity=0)
    played = [action for game in registry.games for action in play(game)]
    worlds = dict.fromkeys(world for world, _, _ in played)
    links = {world: issue_link(world.gm.seat) for world in worlds}
    recording = {
        "models": [model._meta.label_lower for model in TRACKED],
        "database": "\n".join(connection.connection.iterdump()),
        "undos": [
            {
                "action": route.name,
                "game": entry.campaign.game,
                "gm": f"/seat/{links[world]}/",
                "entry": entry.pk,
                "models": sorted({change["model"] for change in entry.changes}),
                "rows": undo(world, entry),
            }
            for world, route, entry in reversed(played)
        ],
    }
    RECORDING.write_bytes(lzma.compress(json.dumps(recording, default=bytes.hex).encode()))
    print(f"Wrote {RECORDING.name}: {len(played)} entries, {RECORDING.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
