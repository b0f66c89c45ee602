"""A Mouse Guard table, with shortcuts for playing at it."""

from campaigns.state import CampaignState
from rules.mouseguard.conflicts.teams import Side
from sheets.mouseguard.documents import CONFLICT, SHEETS, TURN, YEAR
from tests.support.cast import Table
from tests.support.reading import saved, words


class Outpost(Table):
    """`OutpostFactory` gives it players, `robin` and `ash`, and their mice's keys."""

    def sheet(self, key):
        return SHEETS.everyone(CampaignState(self.campaign))[key].sheet

    @property
    def conflict(self):
        return CONFLICT.whole(CampaignState(self.campaign))

    @property
    def year(self):
        return YEAR.whole(CampaignState(self.campaign))

    @property
    def turn(self):
        return TURN.whole(CampaignState(self.campaign))

    @property
    def dispositions(self):
        return self.conflict.patrol.disposition, self.conflict.opposition.disposition

    def press(self, person, route, *args, faces=None, **data):
        """Post to a route of the table, or of a mouse if `args` start with its key."""
        on_a_mouse = args and args[0] in SHEETS.everyone(CampaignState(self.campaign))
        if faces is not None:
            person.use_real_dice()
            data["dice_earlier"] = faces
        return person.post(
            f"mouseguard:{route}", *([] if on_a_mouse else [self.slug]), *args, **data
        )

    def send(self, mouse, status):
        saved(self.gm.submit("status", mouse, status=status))

    def page(self, person, tab="conflict"):
        main = person.open(f"mouseguard:{tab}", self.slug).text.partition("<main>")[2]
        return words(main.partition("</main>")[0])

    def begin(self, **typed):
        typed = {"name": "Weasel", "rating": 3} | typed
        assert self.gm.submit("mouseguard:start-conflict", self.slug, **typed).status_code == 200

    def engage(self, **typed):
        """Both sides start at 10."""
        self.begin(**typed)
        for side in ("patrol", "opposition"):
            saved(self.press(self.gm, "correct-disposition", side, now=10, start=10))

    def script(self, person, moves, actors=(0, 0, 0), side=None):
        side = side or ("opposition" if person is self.gm else "patrol")
        data = {f"move{number}": move for number, move in enumerate(moves.split(), 1)}
        data |= {f"actor{number}": actor for number, actor in enumerate(actors, 1)}
        sealed = " ".join(f"{it.move}-{it.actor}" for it in self.conflict.team(Side(side)).script)
        return self.press(person, "script", side, replacing=sealed, **data)

    def reveal(self, move, against, actor=0):
        saved(self.script(self.robin, f"{move} " * 3, [actor] * 3))
        saved(self.script(self.gm, f"{against} " * 3))
        saved(self.press(self.gm, "reveal"))
