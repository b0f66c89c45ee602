import os
import warnings

import pytest

from tests.support.browser import firefox
from tests.support.browser.chromium import HOST

NO_FIREFOX = "THE FIREFOX TEST DID NOT RUN: neither firefox-esr nor firefox is on PATH."


@pytest.fixture
def fox(server, transactional_db, tmp_path):
    path = firefox.find()
    if path is None:
        if os.environ.get("CI"):
            pytest.fail(NO_FIREFOX)
        warnings.warn(NO_FIREFOX, stacklevel=1)
        pytest.skip(NO_FIREFOX)
    with firefox.launch(path, tmp_path) as running:
        yield running
    assert running.complaints == []
    assert server.complaints() == ""


def test_cards_are_dragged_swapped_and_stashed(fox, server, table, player, sorrel):
    tab = fox.open(player, f"http://{HOST}:{server.port}{sorrel.character.get_absolute_url()}")
    torches, rations = (f'[data-card="{card.id}"]' for card in sorrel.inventory.cards[2:])

    tab.drag(torches, "[data-slot=off-paw]")
    tab.expect(f"{torches}[data-at=off-paw]")
    tab.drag(rations, "[data-slot=off-paw]", pointer="touch")
    tab.expect(f"{torches}[data-at=pack-3]")
    tab.drag(torches, ".stash")
    tab.expect(f"{torches}[data-at=stash]")

    places = {card.name: card.at for card in table.again(sorrel).inventory.cards}
    assert places == {"Needle": "main-paw", "Spear": "pack-1", "Rations": "off-paw"}
