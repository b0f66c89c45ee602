from tests.support.reading import errors
from tests.support.routes.table import ROUTES
from tests.support.routes.world import World
from tests.support.stored import nothing_changes

NO_NAME = "Give a name."
NO_NUMBER = "Enter a number. Zero is fine."
NOT_WHOLE = "Enter a whole number, like 12 or 1,200."
NO_SUCH_CHOICE = "Select a valid choice. x is not one of the available choices."

MISTAKES = [
    ("home", "name", " ", NO_NAME),
    ("home", "name", "x" * 81, "Keep it to at most 80 characters: it has 81."),
    ("rename-campaign", "name", "", NO_NAME),
    ("rename-seat", "name", "", NO_NAME),
    ("status", "status", "x", NO_SUCH_CHOICE),
    ("hand-over", "seat", "", "This field is required."),
    ("mausritter:roll", "name", "", NO_NAME),
    ("mausritter:roll", "weapon", "x", NO_SUCH_CHOICE),
    ("mausritter:roll", "swap", "x", NO_SUCH_CHOICE),
    ("mausritter:paper", "str", "0", "Enter a number from 1 to 99."),
    ("mausritter:paper", "hp_now", "4", "This is above the maximum."),
    ("mausritter:paper", "pips", "", "Enter a number from 0 to 9,999,999."),
    ("mausritter:catalogue", "key", "x", "That card has left the library. Choose another."),
    ("mausritter:catalogue", "to", [], "Choose at least one."),
    ("mausritter:new-item", "name", "", NO_NAME),
    ("mausritter:new-item", "dots", "10", "Enter a number from 0 to 9."),
    ("mausritter:new-item", "drawing", "x", NO_SUCH_CHOICE),
    ("mausritter:new-condition", "cure", "x", NO_SUCH_CHOICE),
    ("mausritter:edit-card", "value", "lots", NOT_WHOLE),
    ("mausritter:award", "xp", "0", "Enter a number from 1 to 9,999,999."),
    ("mausritter:award", "to", [], "Choose at least one."),
    ("mausritter:pips", "pips", "", NO_NUMBER),
    ("mausritter:pips", "pips", "-21", "Too few pips: Sorrel has 20, not 21."),
    ("mausritter:pass-pips", "amount", "21", "Too few pips: Sorrel has 20, not 21."),
    ("mausritter:pass-pips", "to", "", "Choose who gets them."),
    ("mausritter:score", "current", "", NO_NUMBER),
    ("mausritter:score", "current", "10", "DEX cannot go above its maximum of 9."),
    ("mausritter:score", "maximum", "100", "The maximum must be from 1 to 99."),
    ("mausritter:damage", "amount", "1.5", NOT_WHOLE),
    ("mausritter:experience", "xp", "", NO_NUMBER),
    ("mausritter:experience", "level", "0", "The level must be from 1 to 99."),
    ("mausritter:details", "name", "", NO_NAME),
    ("mausritter:details", "colour", "x", NO_SUCH_CHOICE),
]


def test_a_mistake_is_explained_beside_its_field_and_changes_nothing(db):
    world, routes = World(), {route.name: route for route in ROUTES}
    for name, field, typed, message in MISTAKES:
        args, data = world.args(routes[name]), world.data(routes[name])
        with nothing_changes():
            reply = world.gm.post(name, *args, **data | {field: typed})
        assert errors(reply) == {field: message}, name
