from tests.support.mausritter.factions import FactionFactory, GoalFactory
from tests.support.routes.route import GM, HIDDEN, NEVER, Route

FACTION, GOAL = "table faction", "table faction goal"
ROUTES = [
    Route("mausritter:factions", "table", GM, NEVER),
    Route("mausritter:add-factions", "table", GM, GM, {"examples": "crows"}),
    Route("mausritter:write-faction", "table", GM, GM, {"name": "Moles"}),
    Route("mausritter:faction-turn", "table", GM, GM),
    Route("mausritter:edit-faction", FACTION, GM, GM, {"name": "Moles"}),
    Route("mausritter:delete-faction", FACTION, HIDDEN, GM),
    Route("mausritter:add-goal", FACTION, GM, GM, {"name": "Dig"}),
    Route("mausritter:edit-goal", GOAL, GM, GM, {"name": "Dig"}),
    Route("mausritter:choose-goal", GOAL, HIDDEN, GM),
    Route("mausritter:delete-goal", GOAL, HIDDEN, GM),
    Route("mausritter:roll-goal", GOAL, GM, GM),
    Route("mausritter:interfere", GOAL, GM, GM, {"marks": 1}),
    Route("mausritter:reward-goal", "table faction won_goal", GM, GM, {"gained": "A ferry"}),
]


def furnish(table, parts):
    faction = FactionFactory(campaign=table.campaign, name="Voles", resources=["Boats"])
    goal = GoalFactory(faction=faction, name="Hold the ford", needed=3)
    won = GoalFactory(faction=faction, name="Dam it", needed=2, marked=2)
    return {"faction": faction.pk, "goal": goal.pk, "won_goal": won.pk}
