"""What the host's log leaves out: links, escape codes and the repetitions of an outage."""

import logging
import re
import time

from wainscot.database.outages import Cause, cause_of
from wainscot.terminal import harmless

REPEAT_SECONDS = 60

# A token in a path, or part of one. The pages under a campaign's own seat/ have shorter names.
_IN_A_PATH = re.compile(r"((?:join|seat)(?:/|%2F))[\w-]{8,}", re.IGNORECASE)
# A bare token, as an exception might quote it.
# Names in code of that length seldom mix their cases.
_ALONE = re.compile(r"(?<![\w-])(?=[\w-]*[A-Z])(?=[\w-]*[a-z])[\w-]{24}(?![\w-])")


class WithoutLinks(logging.Formatter):
    """Hides links' tokens. This is a formatter, because a filter would not see the traceback."""

    def format(self, record: logging.LogRecord) -> str:
        text = _IN_A_PATH.sub(r"\1[hidden]", super().format(record))
        return harmless(_ALONE.sub("[hidden]", text))


class OneLine(logging.Filter):
    """Logs an outage in one line and once in a while, since it fails every request alike."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[Cause, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        told = [*(record.exc_info or ()), *(record.args or ())]
        error = next((each for each in told if isinstance(each, BaseException)), None)
        if (cause := cause_of(error)) is None:
            # The pool also warns of each connection that it drops or cannot replace.
            return record.name != "psycopg.pool" or record.levelno > logging.WARNING
        if time.monotonic() < self._quiet_until.get(cause, 0):
            return False
        self._quiet_until[cause] = time.monotonic() + REPEAT_SECONDS
        record.msg, record.args = "%s (%s)", (cause.for_the_host, str(error).partition("\n")[0])
        record.exc_info = None
        return True
