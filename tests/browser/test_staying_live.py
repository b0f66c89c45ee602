from playwright.sync_api import expect

from tests.support.browser.screen import LOST_CONNECTION, centre


def hit(screen, amount):
    screen.press("Damage")
    screen.submit("Amount", str(amount))
    expect(screen.dialog).to_be_hidden()


def test_twelve_tabs_all_follow(sheet, sorrel):
    tabs = [sheet, *(sheet.new_tab(sorrel.character) for _ in range(11))]

    tabs[-1].press("Lose 1 HP")

    for tab in tabs:
        tab.expect_score("hp", 5)


def test_typing_survives_the_gms_damage(sheet, gm_sheet):
    notes = sheet.field("Notes")
    notes.press_sequentially("Do not the frog")
    for _ in "the frog":
        notes.press("ArrowLeft")

    hit(gm_sheet, 2)
    sheet.expect_score("hp", 4)
    sheet.page.keyboard.type("trust ")

    expect(notes).to_have_value("Do not trust the frog")
    expect(gm_sheet.field("Notes")).to_have_value("Do not trust the frog")


def test_an_open_dialog_survives_the_gms_damage(sheet, gm_sheet):
    sheet.press("Add card")
    sheet.field("Search the catalogue").fill("lant")

    hit(gm_sheet, 2)
    sheet.expect_score("hp", 4)
    sheet.page.keyboard.press("Enter")

    sheet.expect_card("Lantern", "pack-5")


def test_a_drag_survives_the_gms_damage(sheet, gm_sheet):
    sheet.lift("Torches", sheet.slot("body-1"))

    hit(gm_sheet, 2)
    sheet.expect_score("hp", 4)
    expect(sheet.slot("body-1")).to_have_attribute("data-ui-aimed", "")
    sheet.page.mouse.up()

    gm_sheet.expect_card("Torches", "body-1")


def test_a_move_made_offline_is_shown_as_not_saved(screens, sheet, gm_sheet):
    screens.tolerated += LOST_CONNECTION
    home = centre(sheet.card("Rations"))
    sheet.page.context.set_offline(True)
    sheet.expect_signal("Reconnecting")

    sheet.drag("Rations", sheet.slot("pack-6"))

    sheet.expect_signal("Not saved")
    expect(sheet.notices).to_contain_text("Not saved")
    assert centre(sheet.card("Rations")) == home
    hit(gm_sheet, 1)
    sheet.page.context.set_offline(False)
    sheet.expect_signal("Live")
    sheet.expect_score("hp", 5)
    sheet.expect_card("Rations", "pack-3")


def test_an_action_whose_answer_is_lost_is_retried_and_happens_once(screens, sheet):
    screens.tolerated += LOST_CONNECTION
    sheet.page.route("**/nudge/", screens.lose_the_answer, times=1)
    with sheet.page.expect_response("**/nudge/"):
        sheet.press("Lose 1 HP")

    sheet.page.reload()
    sheet.expect_score("hp", 5)


def test_pages_catch_up_after_the_server_restarts(screens, server, sheet, gm, sorrel):
    screens.tolerated += LOST_CONNECTION
    server.stop()
    sheet.expect_signal("Reconnecting")
    gm.post("mausritter:nudge", sorrel.character.slug, "hp", by=-1)

    server.start()

    sheet.expect_signal("Live")
    sheet.expect_score("hp", 5)
    expect(sheet.log).to_contain_text("HP 6 → 5")


def test_a_phone_whose_socket_died_in_its_sleep_catches_up_on_waking(screens, player, gm, sorrel):
    phone = screens.open(player, phone=True)
    awake = []

    def forward_only_when_awake(socket):
        if awake:
            socket.connect_to_server()
        else:
            socket.send('<hx-presence data-seats=""></hx-presence>')

    phone.page.route_web_socket("**/socket?*", forward_only_when_awake)
    phone.go(sorrel.character)
    gm.post("mausritter:nudge", sorrel.character.slug, "hp", by=-1)
    phone.expect_score("hp", 6)

    awake.append(True)
    phone.page.evaluate("document.dispatchEvent(new Event('resume'))")

    phone.expect_score("hp", 5)


def test_a_proxy_that_blocks_sockets_is_named_and_the_page_still_follows(screens, gm, sorrel):
    screen = screens.open(gm)
    screen.page.route_web_socket("**/socket?*", lambda socket: socket.close())
    screen.page.goto(sorrel.character.get_absolute_url())

    gm.post("mausritter:nudge", sorrel.character.slug, "hp", by=-1)

    screen.expect_score("hp", 5)
    expect(screen.page.get_by_text("let your proxy pass WebSockets")).to_be_visible()
    screen.expect_signal("Reconnecting")


def test_a_page_is_live_behind_a_proxy_that_strips_the_sockets_query(screens, gm, sorrel):
    screen = screens.open(gm)
    screen.page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(url) { super(url.href.split('?')[0]) } }"
    )
    screen.go(sorrel.character)

    gm.post("mausritter:nudge", sorrel.character.slug, "hp", by=-1)

    screen.expect_score("hp", 5)
    screen.expect_signal("Live")


def test_the_party_shows_who_is_here(screens, table, gm, player, sorrel):
    party = screens.open(gm, table.campaign)
    presence = party.page.locator(".member .presence")
    expect(presence).to_have_text("away", use_inner_text=True)

    sheet = screens.open(player, sorrel.character)
    expect(presence).to_have_text("here", use_inner_text=True)

    sheet.page.close()
    expect(presence).to_have_text("away", use_inner_text=True)


def test_a_late_preview_does_not_draw_over_the_next_dialog(sheet):
    held = []
    sheet.page.route("**/damage/", lambda route: held.append(route), times=1)
    sheet.press("Rest")
    sheet.press("Cancel")
    sheet.press("Damage")
    # As typing does when its delay outlives the dialog: the preview queues behind the next one.
    sheet.dialog.locator("[hx-trigger]").dispatch_event("change")

    with sheet.page.expect_response("**/rest/") as preview:
        held[0].continue_()
    preview.value.finished()
    sheet.submit("Amount", "2")

    sheet.expect_score("hp", 4)
