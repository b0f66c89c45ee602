"""Factories for Savage Mouse Guard's sheets, characters and tables."""

import factory

from campaigns import door
from rules.savage.catalogue.weapons import WEAPONS
from rules.savage.mouse import Mouse
from rules.savage.traits import TRAITS, Attribute, Skill
from sheets.savage.documents import SHEETS
from tests.support.factories import TableFactory
from tests.support.savage.patrol import Patrol


class SheetFactory(factory.Factory):
    """A sheet as a value, with a d6 in each attribute and no skills. `fighting=8` sets a trait."""

    class Meta:
        model = Mouse

    class Params:
        weapon = "sword"

    name = "Bracken"
    weapons = factory.LazyAttribute(lambda sheet: (WEAPONS[sheet.weapon],))

    @classmethod
    def _adjust_kwargs(cls, **fields):
        return {name: value for name, value in fields.items() if name not in TRAITS} | {
            "attributes": {each: fields.get(each, 6) for each in Attribute},
            "skills": {each: fields[each] for each in Skill if each in fields},
        }


class CharacterFactory(SheetFactory):
    """Stores that sheet as a character of `player`'s, and gives its slug."""

    @classmethod
    def _create(cls, model_class, *, player, **fields):
        mouse = model_class(**fields)
        return door.perform(player.seat, lambda action: SHEETS.enlist(action, mouse).key).leads_to


class PatrolFactory(TableFactory):
    class Meta:
        model = Patrol

    game = "savage"
