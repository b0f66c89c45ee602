"""Counting what pages ask of the database."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.live import memory


def queries_afresh():
    """Capture them with nothing remembered, or a count would depend on what was drawn before."""
    memory._memories.clear()
    return CaptureQueriesContext(connection)
