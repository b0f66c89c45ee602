from rules.hm.editing import Change, SheetRevised, revise
from rules.hm.mouse import Drive
from rules.hm.stats import Skill
from tests.support.hm.factories import SheetFactory
from tests.support.hm.mice import first


def test_advancement_is_an_edit_that_is_told():
    before = SheetFactory()
    after = SheetFactory(
        skills={**before.skills, Skill.MELEE: 2}, drives=(*before.drives, Drive("Home"))
    )
    assert first(SheetRevised, revise(before, after)[1]).changes == (
        Change("Melee", "1", "2"),
        Change("Drive “Home”", "", "1/1"),
    )
    assert revise(before, before) == (before, [])
