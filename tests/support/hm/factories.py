"""Factories for HM's sheets, characters and tables."""

import factory

from campaigns import door
from rules.hm.creation import MouseMade
from rules.hm.mouse import Drive, Mouse
from rules.hm.stats import Skill, Stat
from sheets.hm.documents import SHEETS
from tests.support.factories import PlayerFactory, TableFactory
from tests.support.hm.playing import HmTable


class SheetFactory(factory.Factory):
    """Teasel's sheet, as a value. It needs no database."""

    class Meta:
        model = Mouse

    name = "Teasel"
    stats = factory.LazyFunction(lambda: dict(zip(Stat, (2, 1, 2, 3, 2), strict=True)))
    skills = factory.LazyFunction(lambda: {Skill.MELEE: 1, Skill.LORE: 7, Skill.SORCERY: 1})
    drives = (Drive("Find my brother", 2), Drive("Never go hungry"))
    winters = ("The Fallows", "", "The Fallows", "Fashar")


class CharacterFactory(SheetFactory):
    """Stores that sheet as a character of `player`'s, and gives its slug."""

    @classmethod
    def _create(cls, model_class, *, player, **fields):
        mouse = model_class(**fields)

        def apply(action):
            action.log(MouseMade(who=mouse.name, winters=len(mouse.winters)))
            return SHEETS.enlist(action, mouse).key

        return door.perform(player.seat, apply).leads_to


class HmTableFactory(TableFactory):
    """Its `player` is Robin, and `teasel` is their mouse's slug. `teasel__harm=...` changes her."""

    class Meta:
        model = HmTable

    game = "hm"

    @factory.post_generation
    def teasel(table, create, extracted, **fields):
        table.player = PlayerFactory(table=table, name="Robin")
        table.teasel = CharacterFactory(player=table.player, **fields)
