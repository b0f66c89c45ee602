"""Random names and secrets."""

import hashlib
import secrets

from django.utils.crypto import get_random_string

# The stamp on which all of a campaign's cached HTML depends.
ALL = "all"


def new_slug() -> str:
    """A random part of an address. Knowing it grants nothing: only a seat does."""
    return get_random_string(12, "abcdefghijkmnpqrstuvwxyz23456789")


def new_token() -> str:
    """144 random bits."""
    return secrets.token_urlsafe(18)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def new_stamp() -> str:
    """Random, so that a restored campaign never comes back to a stamp that meant something else."""
    return secrets.token_hex(6)


def new_stamps() -> dict[str, str]:
    """For a campaign in which anything may have changed: see `campaigns.live.cache`."""
    return {ALL: new_stamp()}
