import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import psutil
import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from tests.support.live import Site, cookie_of
from tests.support.processes import children, is_running, on_linux, on_postgresql, waiting_for_locks
from tests.support.server import Server, database_url, run_wainscot
from tests.support.waiting import until
from wainscot.database import locks
from wainscot.serving import daily_jobs, worker_limits
from wainscot.serving.network import lan_addresses

pytestmark = on_linux


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("workers")


@pytest.fixture(scope="module")
def two_workers(django_db_setup, folder):
    with Server(folder, "--workers", "2", "--lan", "--host", "127.0.0.1") as server:
        workers_of(server)
        yield server


def workers_of(server):
    """Once each of the two has answered."""
    until(lambda: len(children(server.process)) == 2)
    for worker in (both := children(server.process)):
        with paused(worker):
            assert server.request("/healthz").status == 200
    return both


@contextmanager
def paused(pid):
    """So that the other worker takes the next connection."""
    os.kill(pid, signal.SIGSTOP)
    try:
        until(lambda: psutil.Process(pid).status() == psutil.STATUS_STOPPED)
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_several_workers_on_sqlite_are_refused(folder):
    result = run_wainscot(folder, "serve", DATABASE_URL="", WAINSCOT_WORKERS="2")

    assert result.returncode == 1
    assert "Several workers need PostgreSQL. SQLite takes one writer" in result.stderr


def test_no_workers_at_all_are_refused():
    with pytest.raises(CommandError, match="--workers must be 1 or more"):
        call_command("serve", workers=0)


@on_postgresql
def test_what_one_worker_is_told_reaches_a_page_on_the_other(transactional_db, table, two_workers):
    with Site(two_workers, table) as site:
        first, second = children(two_workers.process)
        with paused(first):
            page = site.open(table.gm)
            page.update()
        with paused(second):
            site.say(table.gm, "across the hall")

        page.until("across the hall")
        assert two_workers.complaints() == ""


@on_postgresql
@pytest.mark.skipif(not lan_addresses(), reason="This computer is on no network")
def test_workers_invite_people_to_the_lan_address(transactional_db, table, two_workers):
    invitation = two_workers.request(f"/c/{table.slug}/invite/", cookie_of(table.gm))

    assert f"http://{lan_addresses()[0]}:{two_workers.port}/join/" in invitation.content.decode()


@on_postgresql
def test_a_dead_worker_is_replaced_and_none_outlives_a_killed_server(db, folder):
    with Server(folder, "--workers", "2") as server:
        first, _ = workers_of(server)
        os.kill(first, signal.SIGKILL)
        until(lambda: len(children(server.process) - {first}) == 2)
        crew = workers_of(server)
        assert f"[{first}] died" in server.complaints()

        server.process.kill()

        until(lambda: not any(map(is_running, crew)))
        assert server.complaints() == ""


@on_postgresql
def test_workers_never_ask_for_more_connections_than_there_are(transactional_db):
    with connection.cursor() as cursor:
        cursor.execute("SHOW max_connections")
        most = int(cursor.fetchone()[0])
    workers = most // 15

    assert workers * (worker_limits.pool_size(workers) + 1) < most
    with pytest.raises(CommandError, match="Run fewer, or raise its max_connections"):
        worker_limits.pool_size(most // 10)


@on_postgresql
def test_hosts_that_start_together_on_an_empty_database_take_turns_to_migrate(
    transactional_db, tmp_path
):
    name = connection.settings_dict["NAME"]
    url = database_url().replace(f"/{name}", f"/{name}_hosts")
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        cursor = stack.enter_context(connection.cursor())
        cursor.execute(f'DROP DATABASE IF EXISTS "{name}_hosts"')
        cursor.execute(f'CREATE DATABASE "{name}_hosts"')
        stack.callback(cursor.execute, f'DROP DATABASE "{name}_hosts" WITH (FORCE)')
        hosts = [Server(tmp_path / host, DATABASE_URL=url) for host in "ab"]

        for host in threads.map(stack.enter_context, hosts):
            assert host.request("/healthz").status == 200
            assert host.complaints() == ""


@on_postgresql
def test_hosts_take_turns_to_purge(transactional_db):
    def purge():
        daily_jobs.purge()
        connection.close()

    with ThreadPoolExecutor() as threads:
        with locks.across_hosts("purge"):
            purging = threads.submit(purge)
            until(waiting_for_locks)
            assert not purging.done()
        purging.result(60)
