"""Random names and secrets."""

import hashlib
import secrets

from django.utils.crypto import get_random_string


def new_slug() -> str:
    """A name for an address. It grants nothing: only a seat does."""
    return get_random_string(12, "abcdefghijkmnpqrstuvwxyz23456789")


def new_token() -> str:
    """144 random bits."""
    return secrets.token_urlsafe(18)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
