import pytest

from sheets.mausritter.gm.lore.models import Lore, RollTable
from tests.support.stored import last_entry


@pytest.fixture
def roll(table, gm):
    def roll(kind, **options):
        gm.post("mausritter:roll-lore", table.slug, kind=kind, **options)
        return Lore.objects.latest("pk")

    return roll


@pytest.fixture
def site(roll):
    return roll("site")


@pytest.fixture
def write(table, gm):
    def write(entries, kind="other", name="Smells"):
        gm.post("mausritter:new-table", table.slug, name=name, kind=kind, entries=entries)
        return RollTable.objects.latest("pk")

    return write


@pytest.fixture
def undo(table, gm):
    return lambda entry=None: gm.post("undo", table.slug, (entry or last_entry()).pk)
