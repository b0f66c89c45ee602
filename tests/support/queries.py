"""Counting what pages ask of the database."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.live import cache


def queries_afresh():
    """Capture them with nothing cached, or a count would depend on what was drawn before."""
    cache.clear()
    return CaptureQueriesContext(connection)
