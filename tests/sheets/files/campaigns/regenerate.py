"""Writes version-1/mausritter.json afresh. Never run it once a release has written such files.

python3 run.py test tests/sheets/files/campaigns/regenerate.py
"""

from tests.support.files.campaigns import VERSION_1, exported
from tests.support.files.lived_in import lived_in


def test_write_the_file(db):
    VERSION_1.write_bytes(exported(lived_in()))
