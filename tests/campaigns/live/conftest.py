import pytest

from tests.support.live import Site
from tests.support.server import Server


@pytest.fixture(scope="package")
def server(django_db_setup, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("live")) as server:
        yield server


@pytest.fixture
def site(transactional_db, server, table):
    with Site(server, table) as site:
        yield site
    assert server.complaints() == ""
