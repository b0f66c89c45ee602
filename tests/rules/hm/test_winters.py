import pytest

from rules.hm.mouse import MOST_WINTERS
from rules.hm.winters import WinterSpent, spend_winter
from rules.outcomes import Refusal
from tests.support.hm.factories import SheetFactory
from tests.support.hm.mice import first


def test_a_winter_adds_to_age_and_places():
    mouse, events = spend_winter(SheetFactory(), "The mill")
    assert (mouse.winters[-1], first(WinterSpent, events).age) == ("The mill", 5)
    with pytest.raises(Refusal, match="holds no more"):
        spend_winter(SheetFactory(winters=("",) * MOST_WINTERS), "")
