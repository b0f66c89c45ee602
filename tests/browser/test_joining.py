import re

from playwright.sync_api import expect


def test_five_clicks_and_two_fields_seat_a_gm_and_a_player_with_a_mouse(screens):
    gm = screens.open()
    gm.field("Campaign name").fill("The Hollow Oak")
    gm.press("Start a campaign")
    gm.expect_signal("Live")
    gm.press("Copy")
    expect(gm.page.get_by_role("button", name="Copied")).to_be_visible()

    player = screens.open(where=gm.field("Invite link").input_value(), phone=True)
    player.field("Your name").fill("Robin")
    player.press("Join")
    player.press("Roll a mouse")
    name = player.field("Name").input_value()
    player.press("Keep this mouse")

    expect(player.page.get_by_role("heading", level=1)).to_have_text(name)
    gm.press(name)
    expect(gm.page.get_by_role("heading", level=1)).to_have_text(name)


def test_a_player_who_lost_their_cookie_is_let_back_in_by_the_gm(screens, table, gm, sorrel):
    party = screens.open(gm, table.campaign)
    stranded = screens.open(where=f"/join/{table.campaign.invite_token}/")
    stranded.press("I already play here")
    stranded.field("Robin").check()
    stranded.press("Ask the GM to let me in")

    party.press("Let them in")

    expect(stranded.page.get_by_role("button", name="Add card")).to_be_visible()


def test_a_page_whose_cookie_is_gone_leads_back_to_the_seat(screens, table, gm, player, sorrel):
    screens.tolerated.append("status of 404")
    party = screens.open(gm, table.campaign)
    phone = screens.open(player, sorrel.character, phone=True)
    phone.page.context.clear_cookies()
    phone.page.reload()
    phone.press("I already play here")
    phone.submit("Your name", "Robin")

    party.press("Let them in")

    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Sorrel")


def test_a_private_link_opens_the_seat_on_another_device(screens, table, gm):
    laptop = screens.open(gm, table.campaign)
    laptop.press("Get a private link")
    phone = screens.open(where=laptop.field("Private link").input_value(), phone=True)

    phone.press("Take this seat")

    expect(phone.page.get_by_text("Send your players this link")).to_be_visible()


def test_a_removed_player_loses_the_page_at_once(screens, table, gm, sheet):
    screens.tolerated += ["status of 404", "WebSocket connection"]
    seats = screens.open(gm, f"/c/{table.slug}/table/")

    seats.press("Remove")
    seats.press("Remove", seats.dialog)

    expect(sheet.page.get_by_role("heading", level=1)).to_have_text("Nothing behind this panel")


def test_a_deleted_campaign_comes_back_from_the_home_page(screens, table, gm):
    screens.tolerated += ["status of 404", "WebSocket connection"]
    screen = screens.open(gm, f"/c/{table.slug}/table/")
    screen.press("Delete")
    screen.press("Delete the campaign")
    expect(screen.page.get_by_text("30 days left")).to_be_visible()

    screen.press("Bring back")

    expect(screen.page).to_have_url(re.compile(f"/c/{table.slug}/$"))


def test_a_solo_mouse_is_brought_to_a_table(screens, table, player):
    screen = screens.open(player)
    screen.press("Roll a mouse")
    screen.field("Name").fill("Wanderer")
    screen.press("Keep this mouse")
    screen.expect_signal("Live")
    screens.tolerated += ["status of 404", "WebSocket connection"]

    screen.press("More")
    screen.press("Bring to a table")
    screen.press("The Hollow Oak")

    expect(screen.log).to_contain_text("Wanderer arrives from afar")
    assert [member.name for member in table.party.mice("active")] == ["Wanderer"]


def test_a_changed_invite_link_reaches_the_pages_that_show_it(screens, table, gm, player):
    screen = screens.open(player, f"/c/{table.slug}/table/")

    gm.post("change-invite", table.slug)

    expect(screen.field("Invite link")).to_have_value(re.compile(table.campaign.invite_token))


def test_the_welcome_goes_when_the_gm_hands_over_a_mouse(screens, table, gm, fellow, sorrel):
    screen = screens.open(fellow, table.campaign)
    expect(screen.page.get_by_text("Welcome, Ash")).to_be_visible()

    gm.post("hand-over", sorrel.character.slug, seat=fellow.seat.pk)

    expect(screen.page.get_by_text("Welcome, Ash")).to_have_count(0)
