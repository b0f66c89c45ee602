from sheets.mausritter.gm.clock.models import Clock
from sheets.mausritter.models import Mouse
from tests.support.routes.route import GM, HIDDEN, Route

ROUTES = [
    Route("mausritter:clock-menu", "table", GM, HIDDEN),
    Route("mausritter:next-turn", "table", HIDDEN, GM),
    Route("mausritter:next-watch", "table", HIDDEN, GM),
    Route("mausritter:skip-days", "table", GM, GM, {"days": 1, "provided": []}),
    Route("mausritter:set-clock", "table", GM, GM, {"day": 5}),
    Route("mausritter:stop-clock", "table", HIDDEN, GM),
    Route("mausritter:whereabouts", "table", GM, GM),
    Route("mausritter:roll-encounter", "table", HIDDEN, GM),
    Route("mausritter:apply-dues", "table", HIDDEN, GM),
    Route("mausritter:waive-due", "table", HIDDEN, GM, {"due": "$due"}),
    Route("mausritter:eat-late", "table", HIDDEN, GM, {"due": "$due"}),
]


def furnish(table, parts):
    Clock.objects.create(campaign=table.campaign, weather_roll=7, foragers=["Dock"])
    Mouse.objects.filter(character__slug=parts["mouse"]).update(missed_meals=1)
    return {"due": f"food-{parts['carrier']}"}
