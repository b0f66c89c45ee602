import pytest
from playwright.sync_api import expect

from campaigns.limits import rates
from campaigns.live.crowding import MOST_SOCKETS
from tests.support.live import Site
from tests.support.rationing import Rationing


@pytest.fixture
def too_fast(screens, monkeypatch, settings, table, player):
    """For `page.route`: the real refusal, since a real allowance refills as fast as a test runs."""
    screens.tolerated += ["status of 429"]
    settings.WAINSCOT_RATE_LIMITS = True
    rationing = Rationing(monkeypatch)
    rationing.allow(rates.ACTIONS, 1)
    player.post("say", table.slug, text="Squeak")
    rationing.now += rates.ACTIONS.seconds - 1
    reply = player.post("say", table.slug, text="Squeak")
    return lambda route: route.fulfill(
        status=reply.status_code, headers=dict(reply.headers), body=reply.content
    )


def test_a_refused_line_stays_typed_and_a_refused_card_goes_back(sheet, too_fast):
    for address in ("**/say/", "**/move/"):
        sheet.page.route(address, too_fast)

    sheet.drag("Rations", sheet.slot("pack-6"))
    expect(sheet.notices).to_contain_text("Try again in 1 second.")
    sheet.expect_card("Rations", "pack-3")

    with sheet.page.expect_response("**/say/"):
        sheet.say("Wait for me")
    expect(sheet.notices).to_contain_text("Not saved: too many changes")
    expect(sheet.field("Say something, or roll dice")).to_have_value("Wait for me")


def test_a_note_that_must_wait_says_so_and_then_saves_itself(sheet, gm_sheet, too_fast):
    refusing = [True]
    sheet.page.route("**/notes/", lambda route: too_fast(route) if refusing else route.continue_())
    sheet.field("Notes").fill("Owes the miller")
    expect(sheet.page.locator("#notes-editor .error")).to_contain_text("too many changes")

    refusing.clear()

    expect(gm_sheet.field("Notes")).to_have_value("Owes the miller")
    expect(sheet.page.locator("#notes-editor .error")).to_be_hidden()


def test_a_page_too_many_says_so_and_keeps_up_until_there_is_room(screens, server, table, player):
    screen = screens.open(player)
    banner = screen.page.get_by_text("Your seat has too many pages open")
    with Site(server, table) as site:
        for _ in range(MOST_SOCKETS["seat"]):
            site.open(player, max_queue=None).update()
        screen.page.goto(table.campaign.get_absolute_url())
        expect(banner).to_be_visible()

        # Each line takes another round, and so many would set off the advice about proxies.
        for line in ("One", "Two", "Three", "Four", "Five"):
            table.gm.post("say", table.slug, text=line)
            expect(screen.log).to_contain_text(line)
        expect(screen.page.locator("#socket-advice")).to_be_hidden()

    screen.expect_signal("Live")
    expect(banner).to_be_hidden()
