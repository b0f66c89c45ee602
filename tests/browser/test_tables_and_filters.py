from playwright.sync_api import expect

from campaigns.folding import fold
from tests.support.browser.checks import serious_findings

PANTRY = (
    "Pantry finds\nd6\tFind\n1–3\tCrumbs, in a trail that leads\nbehind the flour\n4–5\tA raisin"
)
SAMPLE = "Miller’s “Søndre” ŁÓDŹ mill–race Straße ﬁre МЫШЬ ねずみ עַכְבָּר ΟΔΟΣ ƀƶǥəɨʉ"


def test_a_table_is_shown_as_understood_while_it_is_typed(screens, table, gm):
    tables = screens.open(gm, f"/mausritter/c/{table.slug}/tables/")
    tables.press("Write a table")
    entries, shown = tables.field("Entries"), tables.page.locator("#table-understood")

    entries.fill(PANTRY)
    expect(shown).to_have_text("This d6 table has no entry for 6.")
    tables.field("Name").fill("Pantry")
    tables.press("Keep")
    expect(tables.page.locator("#id_entries_error")).to_be_visible()
    entries.press("ControlOrMeta+End")
    entries.press_sequentially("\n6 A sugar lump", delay=40)

    expect(shown.locator("li")).to_have_text(
        ["1–3 Crumbs, in a trail that leads behind the flour", "4–5 A raisin", "6 A sugar lump"]
    )
    expect(tables.dialog.locator(".error")).to_have_count(0)
    expect(entries).to_have_value(f"{PANTRY}\n6 A sugar lump")
    assert serious_findings(tables) == []
    tables.press("Keep")
    tables.press("Roll d6")
    expect(tables.page.locator(".roll-table [aria-current]")).to_be_visible()


def test_naming_a_table_for_its_first_line_makes_that_its_title(screens, table, gm):
    tables = screens.open(gm, f"/mausritter/c/{table.slug}/tables/")
    tables.press("Write a table")
    shown = tables.page.locator("#table-understood")

    tables.field("Entries").fill("Barn beasts\nAnt\nBee\nCat\nDog")
    expect(shown).to_contain_text("d5, with 5 entries")
    tables.field("Name").fill("Barn beasts")
    expect(shown).to_contain_text("Left out as its heading: Barn beasts")
    tables.press("Keep")
    tables.press("Roll d4")
    expect(tables.page.locator(".roll-table [aria-current]")).to_be_visible()


def test_places_are_found_whatever_their_quotes_or_strokes(screens, table, gm):
    places = screens.open(gm, f"/mausritter/c/{table.slug}/places/")
    site = places.new_tab(places.page.url)
    site.press("Settlement")
    site.press("Edit Name")
    site.submit("Name", "Søndre’s Мельница")
    for query, count in (("sondre's", 1), ("zzz", 0), ("мельница", 1)):
        places.field("Filter").fill(query)
        expect(places.page.locator(".lore-group a:visible")).to_have_count(count)


def test_a_filter_folds_text_as_the_journal_does(screens, table, gm):
    page = screens.open(gm, f"/mausritter/c/{table.slug}/places/").page
    texts = [*SAMPLE.split(), *(it for it in map(chr, range(0xC0, 0x180)) if it not in "×÷ŉ")]
    folding = page.evaluate_handle("url => import(url)", "/static/mausritter/folding.js")
    assert folding.evaluate("(it, texts) => texts.map(it.fold)", texts) == [*map(fold, texts)]


def test_the_catalogue_is_searched_whatever_the_accents(sheet):
    sheet.press("Add card")
    sheet.field("Search the catalogue").fill("Tørchés")
    expect(sheet.page.locator("#catalogue [data-ui-best]")).to_contain_text("Torches")
