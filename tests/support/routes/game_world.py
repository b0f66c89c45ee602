from importlib import import_module

from tests.support.factories import PlayerFactory, TableFactory
from tests.support.routes.route import ANYONE, GM, HIDDEN, NEVER, OWNER, SEATED, Route, Stage


class GameWorld(Stage):
    """A table of any game. Robin, the `owner`, plays Sorrel, and Ash, the `fellow`, plays Burr."""

    def __init__(self, game):
        self.game, self.played = game, import_module(f"tests.support.{game}.routes")
        self.table = TableFactory(game=game)
        self.gm = self.table.gm
        self.owner = PlayerFactory(table=self.table, name="Robin")
        self.fellow = PlayerFactory(table=self.table, name="Ash")
        self.sorrel, self.burr = self.make(self.owner, "Sorrel"), self.make(self.fellow, "Burr")
        self.subjects = [self.sorrel.slug, self.burr.slug]
        self.parts = {
            "table": self.table.slug,
            "character": self.sorrel.slug,
            "other": self.burr.slug,
        }
        self.parts |= self.played.furnish(self)

    def make(self, person, name, *, solo=False):
        where = [] if solo else [self.table.slug]
        typed = self.played.CREATION | {"name": name}
        reply = person.submit(f"{self.game}:roll", *where, **typed)
        assert reply.status_code == 200, reply.text
        return person.seat.characters.get(name=name)

    def act(self, person):
        route = self.played.ACT
        return person.post(route.name, *self.args(route), **self.data(route))

    @property
    def routes(self):
        """Its own, and those that any game which keeps documents is given."""
        game, creation = self.game, self.played.CREATION | {"name": "Dock"}
        file = {"text": self.gm.open(f"{game}:export", self.sorrel.slug).text}
        return [
            Route(f"{game}:roll", "", ANYONE, ANYONE, creation),
            Route(f"{game}:roll", "table", SEATED, SEATED, creation),
            Route(f"{game}:more", "character", OWNER, HIDDEN),
            Route(f"{game}:party-more", "table", GM, HIDDEN),
            Route(f"{game}:import", "", ANYONE, ANYONE, file),
            Route(f"{game}:import", "table", SEATED, SEATED, file),
            Route(f"{game}:export", "character", SEATED, NEVER),
            *self.played.ROUTES,
        ]
