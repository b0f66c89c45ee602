import pytest

from tests.support.faults.trading import Market
from tests.support.live import Site
from tests.support.server import Server


@pytest.fixture(scope="package")
def server(django_db_setup, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("faults")) as server:
        yield server


@pytest.fixture
def site(transactional_db, server, table):
    with Site(server, table) as site:
        yield site
    assert "Traceback" not in server.complaints()


@pytest.fixture
def market(transactional_db, table):
    return Market(table)
