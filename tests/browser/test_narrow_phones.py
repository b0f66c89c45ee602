import pytest

from campaigns.access import seats_of
from tests.support.cast import Person

WIDTH = 320


@pytest.mark.parametrize("game", ["mouseguard", "savage"])
def test_no_page_of_a_patrol_scrolls_sideways_on_the_narrowest_phone(screens, game):
    gm = Person()
    gm.client.post("/demo/", {"game": game})
    campaign = seats_of(gm.browser).get().campaign
    phone = screens.open(gm, campaign, phone=True)
    phone.page.set_viewport_size({"width": WIDTH, "height": 640})
    pages = phone.page.locator(".tabs a").evaluate_all("tabs => tabs.map(tab => tab.pathname)")
    pages += [campaign.characters.earliest("pk").get_absolute_url()]
    pages += [f"/{game}/c/{campaign.slug}/new/"]

    def unfolded_width(page):
        phone.go(page).page.locator("main details").evaluate_all(
            "folds => folds.forEach(fold => fold.open = true)"
        )
        return phone.page.evaluate("document.documentElement.scrollWidth")

    assert {page: unfolded_width(page) for page in pages} == dict.fromkeys(pages, WIDTH)
