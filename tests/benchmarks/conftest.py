import os

import pytest


@pytest.fixture(scope="session")
def postgres():
    """The server that the other tests use, if it is PostgreSQL."""
    url = os.environ.get("DATABASE_URL", "")
    return url if url.startswith("postgres") else ""
