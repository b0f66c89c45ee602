"""Maze Rats and HM on the narrowest phone, with names as long as they can be."""

import pytest
from playwright.sync_api import expect

from rules.hm.mouse import Drive
from rules.hm.stats import Skill
from rules.mazerats.adventurer import Affliction, Proficiency, SpellSlot
from rules.mazerats.body import Injury, Part
from rules.mazerats.gear import Item, Kind
from tests.support.hm.factories import HmTableFactory
from tests.support.mazerats.factories import PlayedAdventurerFactory, RatsTableFactory

LONG = "Llanfairpwllgwyngyll" * 4
OVERFLOW = """() => [...document.querySelectorAll("html, #dialog, #dialog form")]
  .some((box) => box.scrollWidth > box.clientWidth + 1)"""


def mazerats():
    table = RatsTableFactory()
    odo = PlayedAdventurerFactory(table=table, person__name=LONG, name=LONG)
    wyn = PlayedAdventurerFactory(table=table, person__name="Ash", name="Wyn")
    odo.given(
        profession=LONG,
        silver=999_999,
        exhaustion=3,
        levels_due=1,
        lessons_due=1,
        injuries={Part.HEAD: Injury.CRIPPLED, Part.LEFT_ARM: Injury.WOUNDED},
        afflictions=(Affliction(1, LONG),),
        proficiencies=(Proficiency(1, LONG),),
        slots=(SpellSlot(1, LONG),),
        items=(Item(1, LONG, Kind.HEAVY_WEAPON, LONG), Item(2, LONG, note=LONG)),
    )
    table.gm.submit("mazerats:expedition", table.slug, awake=50, weather=LONG, trace="on")
    odo.does("light", light="torch")
    table.gm.submit("mazerats:rest-party", table.slug, rest="camp", who=wyn.slug)
    return table, odo.slug


def hm():
    table = HmTableFactory(
        teasel__name=LONG,
        teasel__calling=LONG,
        teasel__drives=(Drive(LONG, 6),),
        teasel__winters=(LONG,) * 29,
        teasel__specialisations={Skill.MELEE: LONG},
    )
    table.gm.submit("hm:add-foe", table.slug, name=LONG, dice=20, rating=20)
    table.gm.submit("hm:face", table.teasel)
    return table, table.teasel


@pytest.mark.parametrize("game", [mazerats, hm])
def test_no_page_or_dialog_overflows(screens, game):
    table, slug = game()
    phone = screens.open(table.gm, table.campaign, phone=True)
    page, wide = phone.page, []
    page.set_viewport_size({"width": 320, "height": 640})
    for address in (f"/c/{table.slug}/", f"/sheets/{slug}/", f"/{game.__name__}/new/"):
        phone.go(address)
        wide += [address] * page.evaluate(OVERFLOW)
        openers = page.locator(f"main button[hx-get^='/{game.__name__}/']:visible")
        for opener in {each.get_attribute("hx-get"): each for each in openers.all()}.values():
            opener.click()
            expect(phone.dialog).to_be_visible()
            wide += [opener.get_attribute("hx-get")] * page.evaluate(OVERFLOW)
            page.keyboard.press("Escape")
    assert wide == []
