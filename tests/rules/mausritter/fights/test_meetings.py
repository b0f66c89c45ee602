import pytest

from rules.mausritter.fights.bestiary import BESTIARY
from rules.mausritter.fights.meetings import MEETINGS, Meeting, meeting_in
from rules.mausritter.lore.encounters import BANDS, ODDITIES, WILDLIFE


def test_each_meeting_is_one_of_our_encounters_and_a_creature_of_the_bestiary():
    written = {who for band in BANDS.rows.values() for who in band}
    written |= {who for table in (ODDITIES, *WILDLIFE.values()) for who in table.rows.values()}
    assert MEETINGS.keys() <= written
    assert {met.creature for met in MEETINGS.values()} <= BESTIARY.keys()


@pytest.mark.parametrize(
    ("entry", "met"),
    [
        ("d4 rat cutpurses, fast asleep", Meeting("rat", "d4")),
        ("The snake, half out of its skin, lying in wait", Meeting("snake")),
        ("The snake’s shed skin, rustling", None),
        ("A rat trap", None),
        ("", None),
    ],
)
def test_only_our_own_words_are_recognised(entry, met):
    assert meeting_in(entry) == met
