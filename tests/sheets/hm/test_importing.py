import json

import pytest

from tests.support.reading import refusal
from tests.support.stored import nothing_changes


@pytest.mark.parametrize("blank", [{"specialisations": {"melee": ""}}, {"drives": [{"topic": ""}]}])
def test_a_specialisation_or_a_drive_with_no_name_is_refused(table, blank):
    file = table.player.open("hm:export", table.teasel).json()
    file["character"]["sheet"] |= blank
    with nothing_changes():
        reply = table.player.post("hm:import", table.slug, text=json.dumps(file))
    assert "has no name" in refusal(reply)
