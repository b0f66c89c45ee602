"""Raising the limit on open files. Each socket is one, and 1,024 are too few for 200 tables."""

import sys
from contextlib import suppress

if sys.platform != "win32":
    import resource

# macOS calls its hard limit infinite, but may refuse more than the second of these.
_WANTED = (65_536, 10_240)


def allow_many() -> None:
    """Raise the soft limit, as far as the hard one lets it go. Child processes inherit it."""
    if sys.platform == "win32":
        return
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _WANTED:
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or soft >= most:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            return
