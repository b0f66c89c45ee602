from tests.games import mouseguard_table
from tests.routes.route import HIDDEN, OWNER, Route


class _Recruit(dict):
    """No two mice of a patrol may share a specialty, so each name is given one of its own."""

    specialties = {"Sorrel": "scout", "Burr": "healer", "Dock": "baker", "Drifter": "potter"}

    def __or__(self, more):
        return {"specialty": self.specialties.get(more.get("name"), "weaver"), **self, **more}


# A Guardmouse with Fighter 4, Pathfinder 3, Hunter 3, Cook 2, Bold and Calm.
CREATION = _Recruit(
    rank="guardmouse",
    home="Fernside",
    home_skill="cook",
    home_trait="Calm",
    talent="scout",
    parents_trade="smith",
    social="persuader",
    apprenticeship="carpenter",
    mentoring="fighter",
    points_fighter=2,
    points_pathfinder=2,
    points_hunter=2,
    wises=["Owl-wise", "Rain-wise"],
    born_trait="Bold",
    cloak="Green",
    weapon="Sword",
)
ACT = Route("mouseguard:nudge", "character", HIDDEN, OWNER, {"points": "fate", "by": 1})
ROUTES = [ACT, *mouseguard_table.ROUTES]


def furnish(world):
    return mouseguard_table.furnish(world)
