"""A table of Maze Rats, with ways to read it."""

from campaigns.state import CampaignState
from sheets.mazerats.adventurers import SHEETS
from tests.support.cast import Table
from tests.support.mazerats.factories import CREATION, rewrite
from tests.support.reading import words


class Player:
    """Their adventurer has Strength 3, Dexterity 2, Will 1, a light weapon and some supplies."""

    def __init__(self, table, player, name):
        self.table, self.person = table, table.join(player)
        self.person.submit("mazerats:roll", table.slug, **CREATION | {"name": name})
        self.character = self.person.seat.characters.get()
        self.slug = self.character.slug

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


def new_table():
    return Table("The Salt Stair", "mazerats")
