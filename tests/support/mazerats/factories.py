"""Adventurers for tests: as plain values for the rules, or played at a table."""

from dataclasses import dataclass

import factory

from campaigns import door
from campaigns.state import CampaignState
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.gear import Supplies
from sheets.mazerats.documents import SHEETS
from sheets.models import Character
from tests.support.cast import Person, Table
from tests.support.factories import PlayerFactory, TableFactory
from tests.support.reading import words

CREATION = {"profession": "Weaver", "items": ["rations", "waterskin", "torches"]}


class AdventurerFactory(factory.Factory):
    """At level 1, and so with 4 health."""

    class Meta:
        model = Adventurer

    class Params:
        provisioned = factory.Trait(supplies=Supplies(rations=3, water=3, waterskins=1))

    name = "Odo"
    strength = 3
    dexterity = 2
    will = 1


@dataclass
class PlayedAdventurer:
    """An adventurer at a table, with their player's browser."""

    table: Table
    person: Person
    character: Character

    @property
    def slug(self):
        return self.character.slug

    @property
    def sheet(self):
        return SHEETS.find(CampaignState(self.table.campaign), self.slug).sheet

    @property
    def page(self):
        return words(self.person.open("sheet", self.slug))

    def given(self, **changes):
        rewrite(self.character, **changes)

    def does(self, route, *args, dice=None, **typed):
        """Send a form or press a button of the sheet's, with real `dice` if there are any."""
        if dice:
            return self.person.roll(dice, f"mazerats:{route}", self.slug, *args, **typed)
        return self.person.submit(f"mazerats:{route}", self.slug, *args, **typed)


class RatsTableFactory(TableFactory):
    name = "The Salt Stair"
    game = "mazerats"


class PlayedAdventurerFactory(factory.Factory):
    """Made on the creation page: Strength 3, Dexterity 2, Will 1, a light weapon and supplies."""

    class Meta:
        model = PlayedAdventurer

    table = factory.SubFactory(RatsTableFactory)
    person = factory.SubFactory(PlayerFactory, table=factory.SelfAttribute("..table"))
    name = "Odo"

    @classmethod
    def _create(cls, model_class, table, person, name):
        person.submit("mazerats:roll", table.slug, name=name, **CREATION)
        return model_class(table, person, person.seat.characters.get())


def rewrite(character, **changes):
    """Put a sheet in any state, without playing it there."""

    def apply(action):
        member = SHEETS.find(action.state, character.slug)
        member.save(action, member.sheet.but(**changes))

    door.perform(character.owner, apply)
