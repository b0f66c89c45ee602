"""Writes version-1.json afresh. Once a release has written such files, it must never be run.

python3 run.py test tests/exchange/archives/regenerate.py
"""

from tests.exchange.archives.files import VERSION_1, exported
from tests.exchange.archives.lived_in import lived_in


def test_write_the_file(db):
    VERSION_1.write_bytes(exported(lived_in()))
