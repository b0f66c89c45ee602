from playwright.sync_api import expect

from tests.support.browser.checks import serious_findings


def test_a_faction_finishes_a_goal_at_a_rivals_cost(screens, table, gm):
    gm.post("mausritter:add-factions", table.slug, examples=["noblemouse", "tunnellers"])
    gm.use_real_dice()
    screen = screens.open(gm, table.campaign)
    screen.press("Factions")
    screen.press("Faction turn")
    guild = screen.dialog.get_by_role("group", name="Tunnellers guild")
    guild.get_by_label("Against").select_option(label="Noblemouse")
    guild.get_by_label("Knights hungry for glory").check()
    expect(guild).to_contain_text("d6 +1")
    assert serious_findings(screen) == []
    screen.press("Roll", screen.dialog)
    screen.type_dice("Noblemouse", 1)
    screen.type_dice("Tunnellers guild", 5)

    screen.press("Finished: name its new resource")
    screen.field("A rival loses").select_option(label="Granaries full to the rafters")
    screen.submit("The resource that it gains", "A strike fund")

    noble, diggers = screen.page.locator(".faction").all()
    expect(diggers).to_contain_text("Can field a warband")
    expect(noble).not_to_contain_text("Can field a warband")
    assert serious_findings(screen) == []
