"""A guardmouse for tests to vary."""

from dataclasses import replace

from rules.mouseguard.guard import Guard
from rules.mouseguard.ranks import Rank
from rules.mouseguard.ratings import Rating
from rules.mouseguard.traits import Trait
from rules.mouseguard.wises import Wise

RATINGS = {"nature": 4, "will": 4, "health": 4, "resources": 3, "circles": 3}
SKILLS = {"scout": 3, "fighter": 4, "cook": 2}


def a_guard(name="Sorrel", ratings=None, **changes):
    """`ratings` holds numbers or whole ratings, by key."""
    values = RATINGS | SKILLS | (ratings or {})
    guard = Guard(
        name,
        Rank.PATROL_GUARD,
        age=24,
        ratings={k: v if isinstance(v, Rating) else Rating(v) for k, v in values.items()},
        wises=(Wise("Owl-wise"),),
        traits=(Trait("Bold"), Trait("Alert", 2), Trait("Calm", 3)),
    )
    return replace(guard, **changes)
